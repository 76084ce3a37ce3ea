import { describe, expect, test } from 'vitest';
import { DECK } from '../../src/engine';
import { cardIndex, cardName, type Language, LANGUAGES, loadLanguage, translate } from '../../src/locales';
import { card } from '../helpers';
import { faultsOf, flatten } from './faults';

const languages = Object.keys(LANGUAGES) as Language[];
const texts = Object.fromEntries(
  await Promise.all(languages.map(async (language) => [language, flatten(await LANGUAGES[language].load())])),
) as Record<Language, [string, string][]>;

const keysWhere = (language: Language, pattern: RegExp) =>
  texts[language].filter(([, text]) => pattern.test(text)).map(([key]) => key);

/** Fills in a text that is not in the locales: a key with no text stands for itself. */
const phrase = (text: string, name: string) => translate(text as never, { card: card(name) });

describe.each(languages)('%s', (language) => {
  test('has the keys and placeholders of French, its own plural forms, and only formats that exist', async () => {
    expect(faultsOf(language, await LANGUAGES[language].load(), await LANGUAGES.fr.load())).toEqual([]);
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

test('a round million has its French plural', async () => {
  await loadLanguage('fr');
  expect(translate('game.moves', { count: 1_000_000 })).toBe('coups');
});
