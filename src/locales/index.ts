import { createInstance, type ParseKeys } from 'i18next';
import { type Card, formatCard, type Message, rankOf, SUIT_LETTERS, suitOf } from '../engine';
import * as core from './fr/core';
import { DEFAULT_LANGUAGE, type Language, LANGUAGES, type Texts } from './languages';

export * from './languages';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: Texts };
  }
}

export type TextKey = ParseKeys;
export type Text = Message<TextKey>;

/** Stands in for a card's name, so that the page can draw the card there. */
type MarkCard = (card: Card) => string;

const i18n = createInstance();
void i18n.init({
  lng: DEFAULT_LANGUAGE,
  fallbackLng: DEFAULT_LANGUAGE,
  resources: {},
  // Texts are only ever shown as text, never as markup.
  interpolation: { escapeValue: false },
});

function addTexts(language: Language, texts: object): void {
  const { typeset = String } = LANGUAGES[language];
  const copy: unknown = JSON.parse(
    JSON.stringify(texts, (_key, value: unknown) => (typeof value === 'string' ? typeset(value) : value)),
  );
  i18n.addResourceBundle(language, 'translation', copy);
}

addTexts(DEFAULT_LANGUAGE, core);

/** Loads every text of a language and speaks it from then on. Until then, only the core French is there. */
export async function loadLanguage(language: Language): Promise<void> {
  addTexts(language, await LANGUAGES[language].load());
  await i18n.changeLanguage(language);
}

export const translate = (key: TextKey, values?: Message['values'], markCard?: MarkCard): string =>
  i18n.t(key, { ...values, markCard });

export const say = ({ key, values }: Text): string => translate(key, values);

/** The cards that a text names. */
export function cardsIn({ key, values }: Text): Card[] {
  const cards: Card[] = [];
  translate(key, values, (card) => String(cards.push(card)));
  return cards;
}

function rankText(table: 'rank' | 'index', card: Card): string {
  const [letter] = formatCard(card);
  const named = letter === 'A' || letter === 'J' || letter === 'Q' || letter === 'K';
  return named ? translate(`cards.${table}.${letter}`) : String(rankOf(card));
}

/** What is printed in a card's corner: `10`, `V`, `R`. */
export const cardIndex = (card: Card): string => rankText('index', card);

/** The page names every card in sight after each move, at three translations a card. */
const cardNames = new Map<string, string>();

export function cardName(card: Card): string {
  const key = `${i18n.language} ${card}`;
  const name =
    cardNames.get(key) ??
    translate('cards.name', {
      rank: rankText('rank', card),
      suit: translate(`cards.suit.${SUIT_LETTERS[suitOf(card)]}`),
    });
  cardNames.set(key, name);
  return name;
}

function withArticle(article: 'the' | 'of' | 'to', card: Card, name: string): string {
  const [letter] = formatCard(card);
  return i18n.t([`cards.${article}.${letter}` as TextKey, `cards.${article}.other`], { card: name });
}

/** In a text, `{{card, the}}` gives « la Dame de cœur », `of` « de la… », `to` « à la… », `name` no article,
 * and `subject` is `the` with a capital. */
const CARD_FORMATS: Record<string, (card: Card, name: string) => string> = {
  name: (_card, name) => name,
  the: (card, name) => withArticle('the', card, name),
  subject: (card, name) => withArticle('the', card, name).replace(/^./, (first) => first.toUpperCase()),
  of: (card, name) => withArticle('of', card, name),
  to: (card, name) => withArticle('to', card, name),
};

for (const [format, phrase] of Object.entries(CARD_FORMATS)) {
  i18n.services.formatter?.add(format, (card: Card, _language, options: { markCard?: MarkCard }) =>
    phrase(card, (options.markCard ?? cardName)(card)),
  );
}
