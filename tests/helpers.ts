import { readFileSync } from 'node:fs';
import { type DrawCount, parseCard, parseMoves, parsePosition, unwrap } from '../src/engine';

export const position = (text: string, draw: DrawCount = 1) => unwrap(parsePosition(text, draw));
export const moves = (text: string) => unwrap(parseMoves(text));
export const card = (text: string) => unwrap(parseCard(text));

/** The rows of a tab-separated file of tests/fixtures, keyed by its header. */
export function fixtureRows(name: string): Record<string, string>[] {
  const text = readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
  const [header, ...rows] = text
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(header.map((name, index) => [name, row[index]])));
}
