import type { Translations } from './translation';

export type { Texts } from './translation';

interface LanguageEntry {
  /** In the language itself. */
  readonly name: string;
  readonly load: () => Promise<Translations>;
  /** Applied to every text, so that the sources hold no invisible character. */
  readonly typeset?: (text: string) => string;
}

const typesetFrench = (text: string): string =>
  text
    .replace(/ ([;!?])/g, '\u202f$1')
    .replace(/ ([:%»])/g, '\u00a0$1')
    .replace(/(«|n°) /g, '$1\u00a0');

const entries = {
  fr: { name: 'Français', load: () => import('./fr'), typeset: typesetFrench },
  en: { name: 'English', load: () => import('./en') },
} satisfies Record<string, LanguageEntry>;

export type Language = keyof typeof entries;
export const LANGUAGES: Record<Language, LanguageEntry> = entries;
export const DEFAULT_LANGUAGE: Language = 'fr';

export const isLanguage = (text: string): text is Language => Object.hasOwn(LANGUAGES, text);
