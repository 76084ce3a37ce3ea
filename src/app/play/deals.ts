import { type DrawCount, type Level, MAX_DEAL_NUMBER, seededRandom } from '../../engine';
import { ask } from '../search/client';
import { settings } from '../store';
import { randomWord } from './session';

export interface Choice {
  readonly level: Level;
  readonly draw: DrawCount;
}

/** Deals found ahead of time. A key with no number is being looked for. */
const ready = new Map<string, number | undefined>();

const keyOf = ({ level, draw }: Choice): string => `${level} ${draw}`;

export function prepareDeal(choice: Choice = settings.peek()): void {
  const { level, draw } = choice;
  if (level === 'random' || ready.has(keyOf(choice))) return;
  ready.set(keyOf(choice), undefined);
  void ask('findDeal', [level, draw, randomWord()], { background: true }).then((deal) =>
    ready.set(keyOf(choice), deal),
  );
}

/** A level is never a guess: if the search fails, the deal is a random one and says so. */
export async function takeDeal(choice: Choice): Promise<{ deal: number; level: Level }> {
  const { level, draw } = choice;
  const found =
    level === 'random'
      ? undefined
      : (ready.get(keyOf(choice)) ?? (await ask('findDeal', [level, draw, randomWord()])));
  ready.delete(keyOf(choice));
  prepareDeal();
  if (found !== undefined) return { deal: found, level };
  return { deal: seededRandom(randomWord())(MAX_DEAL_NUMBER) + 1, level: 'random' };
}
