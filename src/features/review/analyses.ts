import type { Analysis } from '../../coach/judge';
import { JUDGE_EDITION } from '../../coach/judge/edition';
import { formatMoves, formatPosition, hasFreePasses, type Move, type Position } from '../../engine';
import type { AskOptions } from '../../platform/worker/client';
import type { Services } from '../../shell/services';
import type { AnalysisCache } from '../../storage/results';

/** Gives the stored analysis of a game, or else has it made, and stores it. The judge only grades games with free passes. */
export type Analyses = (
  start: Position,
  moves: readonly Move[],
  options: AskOptions<Analysis>,
) => Promise<Analysis | undefined>;

function isWhole(stored: unknown, moves: readonly Move[]): stored is Analysis {
  const { chances, moments, turnedUp, accuracy } = (stored ?? {}) as Partial<Analysis>;
  return (
    chances?.length === moves.length + 1 && [moments, turnedUp].every(Array.isArray) && accuracy !== undefined
  );
}

export function createAnalyses(
  { ask, clock }: Pick<Services, 'ask' | 'clock'>,
  cache: AnalysisCache,
): Analyses {
  /** Those being made in the background, each until it is stored or dropped. */
  const underWay = new Map<string, Promise<unknown>>();

  async function find(key: string, ...[start, moves, options]: Parameters<Analyses>): ReturnType<Analyses> {
    if (!hasFreePasses(start)) return undefined;
    const stored = await cache.get(key);
    if (isWhole(stored, moves)) return options.signal?.aborted ? undefined : stored;
    const made = await ask('analysis', [start, moves], options);
    if (made) void cache.put(key, made, clock.now());
    return made;
  }

  return (start, moves, options) => {
    const key = [JUDGE_EDITION, start.draw, formatPosition(start), formatMoves(moves)].join('\t');
    const { background, signal } = options;
    if (!background || signal?.aborted) return find(key, start, moves, options);
    const answer = Promise.resolve(underWay.get(key)).then(() => find(key, start, moves, options));
    const turn: Promise<unknown> = new Promise((over) => {
      signal?.addEventListener('abort', over, { once: true });
      void answer.then(over);
    }).then(() => underWay.get(key) === turn && underWay.delete(key));
    underWay.set(key, turn);
    return answer;
  };
}
