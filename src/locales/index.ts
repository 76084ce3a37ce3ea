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

const ARTICLES = ['the', 'subject', 'of', 'to'];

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
  const prepared = (table: object): object =>
    Object.fromEntries(
      Object.entries(table).flatMap(([key, value]: [string, string | object]) => {
        const ready = typeof value === 'string' ? typeset(value) : prepared(value);
        // French has a plural form for round millions, which reads as the usual one.
        const many = key.replace(/_other$/, '_many');
        return [key, ...(many in table ? [] : [many])].map((name) => [name, ready]);
      }),
    );
  i18n.addResourceBundle(language, 'translation', prepared(texts));
}

addTexts(DEFAULT_LANGUAGE, core);

/** Loads every text of a language and speaks it from then on. Until then, only the core French is there. */
export async function loadLanguage(language: Language): Promise<void> {
  const texts = await LANGUAGES[language].load();
  addTexts(language, texts);
  Object.keys(texts.cards.cases ?? {}).forEach(addCardFormat);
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

/** The first of these tables of `cards` to have a word for the card's rank, or else its number. */
const rankText = (card: Card, ...tables: string[]): string =>
  i18n.t(
    tables.map((table) => `cards.${table}.${formatCard(card)[0]}` as TextKey),
    { defaultValue: String(rankOf(card)) },
  );

/** What is printed in a card's corner: `10`, `V`, `R`. */
export const cardIndex = (card: Card): string => rankText(card, 'index');

/** The page names every card in sight after each move, at three translations a card. */
const cardNames = new Map<string, string>();

function declinedName(card: Card, format: string): string {
  const key = `${i18n.language} ${format} ${card}`;
  const name =
    cardNames.get(key) ??
    translate('cards.name', {
      rank: rankText(card, `cases.${format}`, 'rank'),
      suit: translate(`cards.suit.${SUIT_LETTERS[suitOf(card)]}`),
    });
  cardNames.set(key, name);
  return name;
}

export const cardName = (card: Card): string => declinedName(card, 'name');

/**
 * In a text, `{{card, the}}` gives « la Dame de cœur », `of` « de la… », `to` « à la… », `name` no article,
 * and `subject` is `the` with a capital. A language may decline the rank for each, and add formats of its own.
 */
function addCardFormat(format: string): void {
  const article = format === 'subject' ? 'the' : format;
  i18n.services.formatter?.add(format, (card: Card, _language, { markCard }: { markCard?: MarkCard }) => {
    const name = markCard?.(card) ?? declinedName(card, format);
    const keys = [formatCard(card)[0], 'other'].map((rank) => `cards.${article}.${rank}` as TextKey);
    const phrase = ARTICLES.includes(format) ? i18n.t(keys, { card: name }) : name;
    return format === 'subject' ? phrase.replace(/^./, (first) => first.toUpperCase()) : phrase;
  });
}

['name', ...ARTICLES].forEach(addCardFormat);
