// « À ma mesure »: which level to deal, from the player's results.
import { type DrawCount, isUsual, RATED_LEVELS, type RatedLevel } from '../engine';
import type { Results } from '../storage/results';
import { oldestFirst, type Tally } from '../storage/results/tally';
import { resultOf } from './ending';
import { counts } from './life';
import type { Session } from './session';

type Outcome = Pick<Tally, 'level' | 'won' | 'shown'>;

const RUNGS_A_LEVEL = 3;
const TOP_RUNG = RATED_LEVELS.length * RUNGS_A_LEVEL - 1;
/** A loss weighs two wins, so the player stays where they win two games in three. */
const FALL = 2;

const levelAt = (rung: number): number => Math.floor(rung / RUNGS_A_LEVEL);

/** A win at a lower level says nothing new, nor does a loss at a higher one. */
function climb(rung: number, { level, won, shown }: Outcome): number {
  const played = RATED_LEVELS.findIndex((each) => each === level);
  if (played < 0) return rung;
  if (won && !shown) return played < levelAt(rung) ? rung : Math.min(rung + 1, TOP_RUNG);
  return played > levelAt(rung) ? rung : Math.max(rung - FALL, 0);
}

/** Oldest first. A new player starts at the bottom. */
export const levelAfter = (outcomes: readonly Outcome[]): RatedLevel =>
  RATED_LEVELS[levelAt(outcomes.reduce(climb, 0))];

/** The game on the table is about to be left, so it counts as it stands. */
export async function fittingLevel(draw: DrawCount, results: Results, left?: Session): Promise<RatedLevel> {
  const life = left?.life.peek();
  const last = left && life?.started && counts(life) ? [resultOf(life, left.game, 0)] : [];
  const ended = (await results.tallies()).filter(({ id }) => id !== last.at(0)?.id).sort(oldestFirst);
  return levelAfter([...ended, ...last].filter((game) => game.draw === draw && isUsual(game)));
}
