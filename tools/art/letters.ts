// Which letters the languages need beyond those of the page's first fonts, and where a font package keeps them.
import { readFileSync } from 'node:fs';

const textOf = (texts: unknown): string =>
  typeof texts === 'string'
    ? texts
    : Object.values(texts as object)
        .map(textOf)
        .join('');

/** Every letter of some texts, in both cases. */
export function lettersOf(texts: unknown): string {
  const text = textOf(texts);
  return [...new Set((text.toLowerCase() + text.toUpperCase()).match(/\p{L}/gu))].sort().join('');
}

function isInRanges(letter: string, ranges: string): boolean {
  const code = letter.codePointAt(0)!;
  return ranges.split(',').some((range) => {
    const [from, to = from] = range
      .slice('U+'.length)
      .split('-')
      .map((hex) => parseInt(hex, 16));
    return code >= from && code <= to;
  });
}

/** The letters by the package's file that holds them, such as `latin-ext`. A system font shows any that it lacks. */
export function bySubset(folder: string, letters: string): [subset: string, letters: string][] {
  const subsets = JSON.parse(readFileSync(`${folder}/unicode.json`, 'utf8')) as Record<string, string>;
  return Object.entries(subsets)
    .map(([subset, ranges]): [string, string] => [
      subset,
      [...letters].filter((letter) => isInRanges(letter, ranges)).join(''),
    ])
    .filter(([, held]) => held !== '');
}
