import {
  after,
  type Card,
  type CardMove,
  columnIndex,
  DRAW,
  homeCount,
  isProgress,
  lift,
  type Move,
  movesOf,
  playLegal,
  type Position,
  rankOf,
  stockStops,
  suitOf,
} from '../../engine';
import { GOES_HOME, type Step } from './planner';
import { cardAt } from './table';

const cardOfStep = (step: Step): Card => cardAt(step % GOES_HOME);

export const inStock = ({ stock, waste }: Position, card: Card): boolean =>
  stock.includes(card) || waste.includes(card);

/** Between twins, covers the one that will go home later. */
function toColumn(position: Position, card: Card): CardMove | undefined {
  const wait = ({ to }: CardMove): number => {
    const top = position.columns[to as number].up.at(-1);
    return top === undefined ? 0 : rankOf(top) - position.foundations[suitOf(top)];
  };
  return movesOf(position, card)
    .filter(({ to }) => to !== 'foundation')
    .sort((a, b) => wait(b) - wait(a))
    .at(0);
}

/** What a card needs before it can be played: the draws that show it, or, to go home, the shift that bares it. */
function approach(position: Position, card: Card, goesHome: boolean): Move[] | undefined {
  if (inStock(position, card)) {
    const stop = stockStops(position).find((each) => each.card === card);
    return stop && Array<Move>(stop.draws).fill(DRAW);
  }
  const run = lift(position, card);
  if (typeof run === 'string') return undefined;
  if (!goesHome || columnIndex(run.from) < 0 || run.cards.length === 1) return [];
  const shift = toColumn(position, run.cards[1]);
  return shift && [shift];
}

/** The engine's moves for some steps, if they are legal. */
function spellOut(start: Position, steps: readonly Step[]): Move[] | undefined {
  const line: Move[] = [];
  let position = start;
  for (const step of steps) {
    const card = cardOfStep(step);
    const first = approach(position, card, step >= GOES_HOME);
    if (!first) return undefined;
    position = after(position, first);
    const move =
      step >= GOES_HOME
        ? movesOf(position, card).find(({ to }) => to === 'foundation')
        : toColumn(position, card);
    if (!move) return undefined;
    position = after(position, [move]);
    line.push(...first, move);
  }
  return line;
}

/**
 * The moves of a plan, up to the card that it turns up, less the steps that can wait until that card is seen.
 * In draw 3 a stock card cannot wait: the order in which they leave decides how the others are grouped.
 */
export function lineOf(position: Position, plan: readonly Step[]): Move[] | undefined {
  let steps = plan;
  for (let index = plan.length - 2; index >= 0; index--) {
    if (position.draw === 3 && inStock(position, cardOfStep(plan[index]))) continue;
    const shorter = steps.toSpliced(index, 1);
    if (spellOut(position, shorter)) steps = shorter;
  }
  return spellOut(position, steps);
}

/** The start of a line, up to and including its first progress. */
export function untilProgress(start: Position, line: readonly Move[]): Move[] {
  let position = start;
  const last = line.findIndex((move) => {
    const played = playLegal(position, move);
    position = played.position;
    return isProgress(played, homeCount(start));
  });
  return line.slice(0, last + 1);
}
