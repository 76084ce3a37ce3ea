import { signal } from '@preact/signals';
import type { Text } from '../locales';

const REFUSAL_MS = 5000;

/** Why the last move was not made. */
export const refusal = signal<Text | undefined>();
/** What went wrong, each until the player closes it. */
export const faults = signal<readonly (readonly Text[])[]>([]);
/** For screen readers. The number makes the same words, said twice, new to them. */
export const announcement = signal({ number: 0, words: '' });

let refusalTimer: number | undefined;

export function showRefusal(text: Text | undefined): void {
  clearTimeout(refusalTimer);
  refusal.value = text;
  if (text) refusalTimer = window.setTimeout(() => showRefusal(undefined), REFUSAL_MS);
}

export function showFault(...texts: Text[]): void {
  faults.value = [...faults.peek().filter(([first]) => first.key !== texts[0].key), texts];
}

export function dismissFault(texts: readonly Text[]): void {
  faults.value = faults.peek().filter((shown) => shown !== texts);
}

export function announce(words: string): void {
  announcement.value = { number: announcement.peek().number + 1, words };
}
