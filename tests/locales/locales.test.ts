import { describe, expect, test } from 'vitest';
import { DECK } from '../../src/engine';
import { cardIndex, cardName, type Language, LANGUAGES, loadLanguage, translate } from '../../src/locales';
import { card } from '../helpers';

const flatten = (texts: object, prefix = ''): [string, string][] =>
  Object.entries(texts).flatMap(([key, value]) =>
    typeof value === 'string'
      ? [[prefix + key, value] as [string, string]]
      : flatten(value, `${prefix}${key}.`),
  );

const languages = Object.keys(LANGUAGES) as Language[];
const texts = Object.fromEntries(
  await Promise.all(languages.map(async (language) => [language, flatten(await LANGUAGES[language].load())])),
) as Record<Language, [string, string][]>;

const keysWhere = (language: Language, pattern: RegExp) =>
  texts[language].filter(([, text]) => pattern.test(text)).map(([key]) => key);

/** The singular may spell its count out. */
const placeholders = ([key, text]: [string, string]) => [
  key,
  [...new Set(Array.from(text.matchAll(/\{\{\s*(\w+)/g), ([, name]) => name))]
    .filter((name) => name !== 'count' || !key.endsWith('_one'))
    .sort(),
];

/** Fills in a text that is not in the locales: a key with no text stands for itself. */
const phrase = (text: string, name: string) => translate(text as never, { card: card(name) });

describe.each(languages)('%s', (language) => {
  test('has the keys and the placeholders of French', () => {
    expect(Object.fromEntries(texts[language].map(placeholders))).toEqual(
      Object.fromEntries(texts.fr.map(placeholders)),
    );
  });

  test('has no empty text and no straight apostrophe', () => {
    expect(keysWhere(language, /^\s*$|'/)).toEqual([]);
  });

  test('uses only formats that exist', () => {
    expect(keysWhere(language, /\{\{\w+,\s*(?!\s|(name|the|subject|of|to|number|datetime|list)\b)/)).toEqual(
      [],
    );
  });

  test('has both forms of each plural', () => {
    const stems = (form: string) =>
      texts[language].flatMap(([key]) => (key.endsWith(form) ? [key.slice(0, -form.length)] : [])).sort();
    expect(stems('_one')).toEqual(stems('_other'));
  });

  test('gives each card its own name', async () => {
    await loadLanguage(language);
    expect(new Set(DECK.map(cardName)).size).toBe(52);
  });
});

describe('French', () => {
  test('has a space before ; ! ? and inside quotation marks, and makes it no-break', async () => {
    expect(keysWhere('fr', /\p{L}[;!?](\s|$)|«\S|\S»/u)).toEqual([]);
    await loadLanguage('fr');
    expect(translate('errors.drawCount', { text: 'a : b' })).toContain('invalide\u00a0: «\u00a0a : b\u00a0»');
    expect(LANGUAGES.fr.typeset?.('Bravo ! 5 % ; n° 1 ?')).toBe(
      'Bravo\u202f! 5\u00a0%\u202f; n°\u00a01\u202f?',
    );
  });

  describe.each([
    ['A', 'A', 'l’As', 'L’As', 'de l’As', 'à l’As'],
    ...[2, 3, 4, 5, 6, 7, 8, 9, 10].map((n) => [`${n}`, `${n}`, `le ${n}`, `Le ${n}`, `du ${n}`, `au ${n}`]),
    ['J', 'V', 'le Valet', 'Le Valet', 'du Valet', 'au Valet'],
    ['Q', 'D', 'la Dame', 'La Dame', 'de la Dame', 'à la Dame'],
    ['K', 'R', 'le Roi', 'Le Roi', 'du Roi', 'au Roi'],
  ])('rank %s', (rank, index, ...forms) => {
    test('has its index and its articles in each suit', async () => {
      await loadLanguage('fr');
      for (const [letter, suit] of Object.entries({ C: 'trèfle', D: 'carreau', H: 'cœur', S: 'pique' })) {
        const said = ['the', 'subject', 'of', 'to'].map((format) =>
          phrase(`{{card, ${format}}}`, rank + letter),
        );
        expect(said).toEqual(forms.map((form) => `${form} de ${suit}`));
        expect(cardIndex(card(rank + letter))).toBe(index);
      }
    });
  });
});

test('English names cards in its own way', async () => {
  await loadLanguage('en');
  expect(phrase('{{card, subject}} goes {{card, to}}', 'QH')).toBe(
    'The Queen of hearts goes to the Queen of hearts',
  );
  expect(cardIndex(card('KS'))).toBe('K');
});
