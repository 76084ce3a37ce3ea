/** Something to tell the player: a translation key, and the cards, counts or text that fill it. */
export interface Message<Key extends string = string> {
  readonly key: Key;
  readonly values?: Readonly<Record<string, string | number>>;
}
