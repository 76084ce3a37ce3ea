import { readFileSync } from 'node:fs';
import { dealPosition, type DrawCount, parsePosition, type Position } from '../../src/engine';

/** A position to solve, and what another solver made of it, if that is known. */
export interface Deal {
  readonly position: Position;
  readonly verdict?: string;
  readonly milliseconds?: number;
  readonly fewest?: number;
}

export const numberedDeals = (first: number, count: number, draw: DrawCount): Deal[] =>
  Array.from({ length: count }, (_, index) => ({ position: dealPosition(first + index, draw) }));

/** Reads a tab-separated file with a `deal` or `position` column, and optionally `draw`, `verdict`, `cpu_ms` and the fewest `moves`. */
export function dealsOfFile(path: string, draw: DrawCount): Deal[] {
  const [header, ...rows] = readFileSync(path, 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split('\t'));
  return rows.flatMap((row, index) => {
    const field = (name: string): string | undefined => row[header.indexOf(name)];
    if (Number(field('draw') ?? draw) !== draw) return [];
    const parsed = parsePosition(field('deal') ?? field('position') ?? '', draw);
    if (!parsed.ok)
      throw new Error(`${path}, line ${index + 2}: no valid deal or position (${parsed.error.key})`);
    const [milliseconds, fewest] = ['cpu_ms', 'moves'].map((name) =>
      field(name) ? Number(field(name)) : undefined,
    );
    return [{ position: parsed.value, verdict: field('verdict'), milliseconds, fewest }];
  });
}
