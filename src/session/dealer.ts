import type { ReadonlySignal } from '@preact/signals';
import {
  type DrawCount,
  type Level,
  MAX_DEAL_NUMBER,
  RATED_LEVELS,
  type RatedLevel,
  seededRandom,
} from '../engine';
import type { Settings } from '../storage';

export type DealChoice = Pick<Settings, 'level' | 'draw'>;

interface Needs {
  readonly settings: ReadonlySignal<DealChoice>;
  readonly randomWord: () => number;
  /** The level that suits the player. */
  readonly fit: (draw: DrawCount) => Promise<RatedLevel>;
  /** Nothing if the search fails. */
  readonly find: (
    args: [level: RatedLevel, draw: DrawCount, seed: number],
    options: { background?: boolean; signal?: AbortSignal },
  ) => Promise<number | undefined>;
}

export interface Dealer {
  /** Looks ahead of time for a deal of the player's level and draw. */
  prepare(): void;
  /** A level is never a guess: if the search fails, the deal is a random one and says so. */
  take(choice: DealChoice, signal: AbortSignal): Promise<{ deal: number; level: Level }>;
}

export function createDealer({ settings, randomWord, fit, find }: Needs): Dealer {
  /** Deals found ahead of time. A key with no number is being looked for. */
  const ready = new Map<string, number | undefined>();

  function prepare(): void {
    const { level: chosen, draw } = settings.peek();
    // Asking once loads what the answer needs.
    if (chosen === 'adaptive') fit(draw).catch(() => undefined);
    for (const level of RATED_LEVELS) {
      const key = `${level} ${draw}`;
      // Which level suits is only known once the game on the table has ended.
      if ((level !== chosen && chosen !== 'adaptive') || ready.has(key)) continue;
      ready.set(key, undefined);
      void find([level, draw, randomWord()], { background: true }).then((deal) => ready.set(key, deal));
    }
  }

  return {
    prepare,
    async take({ level: chosen, draw }, signal) {
      const level = chosen === 'adaptive' ? await fit(draw).catch(() => RATED_LEVELS[0]) : chosen;
      const key = `${level} ${draw}`;
      const found =
        level === 'random'
          ? undefined
          : (ready.get(key) ?? (await find([level, draw, randomWord()], { signal })));
      ready.delete(key);
      prepare();
      if (found !== undefined) return { deal: found, level };
      return { deal: seededRandom(randomWord())(MAX_DEAL_NUMBER) + 1, level: 'random' };
    },
  };
}
