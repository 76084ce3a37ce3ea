import type * as french from './fr';

export type Texts = typeof french;

type Stem<Key> = Key extends `${infer Name}_${Intl.LDMLPluralRule}` ? Name : Key;
type PluralKeys<Table> = `${Stem<keyof Table> & string}_${Intl.LDMLPluralRule}`;

/** The keys of the French. Any text may also have the plural forms of its own language, such as `_few`. */
type Like<Table> = {
  readonly [Key in keyof Table]: Table[Key] extends string ? string : Like<Table[Key]>;
} & { readonly [Key in PluralKeys<Table>]?: string };

type ByRank = Partial<
  Record<'A' | '2' | '3' | '4' | '5' | '6' | '7' | '8' | '9' | 'T' | 'J' | 'Q' | 'K', string>
>;

/** What another language may add to the French way of naming cards. */
interface Grammar {
  readonly rank: ByRank;
  readonly the: ByRank;
  readonly of: ByRank;
  readonly to: ByRank;
  /** For a format of `{{card, format}}`, old or new: the ranks whose word changes. */
  readonly cases?: Record<string, ByRank>;
}

/** The type of a file of any language but French. */
export type Translation<Name extends keyof Texts> = Name extends 'cards'
  ? Like<Texts[Name]> & Grammar
  : Like<Texts[Name]>;

export type Translations = { readonly [Name in keyof Texts]: Translation<Name> };
