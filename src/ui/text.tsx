import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Card, type Message, suitOf } from '../engine';
import {
  cardIndex,
  cardName,
  DEFAULT_LANGUAGE,
  type Language,
  loadLanguage,
  type Text,
  type TextKey,
  translate,
} from '../locales';
import { SUIT_PATHS } from '../view/suits';

/** The current language. Whatever reads it, through `t` or `Say`, is drawn again when it changes. */
export const language = signal<Language>(DEFAULT_LANGUAGE);

export async function switchLanguage(wanted: Language): Promise<void> {
  await loadLanguage(wanted);
  language.value = wanted;
}

/** Makes a function of the current language known to the signals. */
export function inLanguage<Value>(read: () => Value): Value {
  void language.value;
  return read();
}

export const t = (key: TextKey, values?: Message['values']): string =>
  inLanguage(() => translate(key, values));

export function SuitIcon({ card }: { card: Card }): JSX.Element {
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <path d={SUIT_PATHS[suitOf(card)]} />
    </svg>
  );
}

/** A small card in a sentence. Its text is the card's name, so the sentence still reads aloud. */
function CardChip({ card }: { card: Card }): JSX.Element {
  return (
    <span class="chip" style={{ color: `var(--suit-${suitOf(card)})` }}>
      <span aria-hidden="true" data-index={inLanguage(() => cardIndex(card))} />
      <SuitIcon card={card} />
      <span class="unseen">{cardName(card)}</span>
    </span>
  );
}

/** Cards travel through the translation as characters of the private use area. */
const CARD_MARKS = 0xe000;
const MARKED_WORD = /([^ ]*[\ue000-\ue033][^ ]*)/;
const MARK = /([\ue000-\ue033])/;

/** A text with its cards drawn. */
export function Say({ text }: { text: Text }): JSX.Element {
  const marked = inLanguage(() =>
    translate(text.key, text.values, (card) => String.fromCharCode(CARD_MARKS + card)),
  );
  const drawCards = (word: string): (JSX.Element | string)[] =>
    word.split(MARK).map((part, at) => (at % 2 ? <CardChip card={part.charCodeAt(0) - CARD_MARKS} /> : part));
  // A card stays on the line of its « l’ » and its punctuation.
  return (
    <>
      {marked
        .split(MARKED_WORD)
        .map((part, at) => (at % 2 ? <span class="word">{drawCards(part)}</span> : part))}
    </>
  );
}
