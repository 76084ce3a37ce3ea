import {
  type Card,
  cardMove,
  columnRefusal,
  DRAW,
  KING,
  type Move,
  playLegal,
  type Position,
  rankOf,
} from '../engine';
import { cardOfStep, codeOf, HOME, type Step } from './codes';

/** Of the columns that accept a card, the one that spares a shift when the `coming` steps send their top cards home. */
function columnFor({ columns }: Position, card: Card, coming: readonly Step[]): number {
  const [first, second] = [...columns.keys()].filter(
    (index) => !columnRefusal(card, columns[index].up.at(-1)),
  );
  if (second === undefined || rankOf(card) === KING) return first;
  const [firstLeaves, secondLeaves] = [first, second].map(
    (index) => codeOf(columns[index].up.at(-1)!) + HOME,
  );
  const at = coming.findIndex((step) => step === firstLeaves || step === secondLeaves);
  // By then the card may have gone home, and its twin taken the other column.
  const stays = coming.slice(0, at).findLast((step) => cardOfStep(step) === card) !== codeOf(card) + HOME;
  return (coming[at] === firstLeaves) === stays ? second : first;
}

function cardOn({ columns }: Position, card: Card): Card | undefined {
  const run = columns.find(({ up }) => up.includes(card))?.up;
  return run?.[run.indexOf(card) + 1];
}

/** Turns steps into the engine's moves, putting back the draws and the shifts from twin to twin. */
export function movesOfSteps(start: Position, steps: readonly Step[]): Move[] {
  const moves: Move[] = [];
  let position = start;
  const make = (move: Move): void => {
    position = playLegal(position, move).position;
    moves.push(move);
  };
  for (const [index, step] of steps.entries()) {
    const card = cardOfStep(step);
    const toColumn = (moved: Card): Move => cardMove(moved, columnFor(position, moved, steps.slice(index)));
    if (position.stock.includes(card) || position.waste.includes(card)) {
      // A card that two passes do not show never will be shown, and the engine then refuses its move.
      for (let recycles = 0; position.waste.at(-1) !== card && recycles < 2; make(DRAW)) {
        if (position.stock.length === 0) recycles++;
      }
    }
    const cover = step & HOME ? cardOn(position, card) : undefined;
    if (cover !== undefined) make(toColumn(cover));
    make(step & HOME ? cardMove(card, 'foundation') : toColumn(card));
  }
  return moves;
}

const isLoose = ({ columns }: Position, card: Card): boolean =>
  columns.some(
    ({ down, up }) => up.indexOf(card) > 0 || (up[0] === card && down.length === 0 && rankOf(card) === KING),
  );

/** The steps of legal moves: all but the draws and the shifts of loose cards. */
export function stepsOfMoves(start: Position, moves: readonly Move[]): Step[] {
  const steps: Step[] = [];
  let position = start;
  for (const move of moves) {
    if (move.type === 'card') {
      if (move.to === 'foundation') steps.push(codeOf(move.card) + HOME);
      else if (!isLoose(position, move.card)) steps.push(codeOf(move.card));
    }
    position = playLegal(position, move).position;
  }
  return steps;
}
