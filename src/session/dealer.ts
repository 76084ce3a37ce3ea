import type { ReadonlySignal } from '@preact/signals';
import { type DrawCount, type Level, MAX_DEAL_NUMBER, seededRandom } from '../engine';

export interface DealChoice {
  readonly level: Level;
  readonly draw: DrawCount;
}

interface Needs {
  readonly settings: ReadonlySignal<DealChoice>;
  readonly randomWord: () => number;
  /** Nothing if the search fails. */
  readonly find: (
    args: [level: Exclude<Level, 'random'>, draw: DrawCount, seed: number],
    options: { background?: boolean; signal?: AbortSignal },
  ) => Promise<number | undefined>;
}

export interface Dealer {
  /** Looks ahead of time for a deal of the player's level and draw. */
  prepare(): void;
  /** A level is never a guess: if the search fails, the deal is a random one and says so. */
  take(choice: DealChoice, signal: AbortSignal): Promise<{ deal: number; level: Level }>;
}

const keyOf = ({ level, draw }: DealChoice): string => `${level} ${draw}`;

export function createDealer({ settings, randomWord, find }: Needs): Dealer {
  /** Deals found ahead of time. A key with no number is being looked for. */
  const ready = new Map<string, number | undefined>();

  function prepare(): void {
    const { level, draw } = settings.peek();
    const key = keyOf({ level, draw });
    if (level === 'random' || ready.has(key)) return;
    ready.set(key, undefined);
    void find([level, draw, randomWord()], { background: true }).then((deal) => ready.set(key, deal));
  }

  return {
    prepare,
    async take(choice, signal) {
      const { level, draw } = choice;
      const found =
        level === 'random'
          ? undefined
          : (ready.get(keyOf(choice)) ?? (await find([level, draw, randomWord()], { signal })));
      ready.delete(keyOf(choice));
      prepare();
      if (found !== undefined) return { deal: found, level };
      return { deal: seededRandom(randomWord())(MAX_DEAL_NUMBER) + 1, level: 'random' };
    },
  };
}
