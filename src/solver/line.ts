import { type Card, cardMove, columnRefusal, DRAW, type Move, playLegal, type Position } from '../engine';
import { CARD_OF_CODE, codeOf, codeOfStep, HOME, type Step } from './codes';

const columnFor = ({ columns }: Position, card: Card): number =>
  columns.findIndex(({ up }) => !columnRefusal(card, up.at(-1)));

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
  for (const step of steps) {
    const card = CARD_OF_CODE[codeOfStep(step)];
    if (position.stock.includes(card) || position.waste.includes(card)) {
      for (let recycles = 0; position.waste.at(-1) !== card && recycles < 3; make(DRAW)) {
        if (position.stock.length === 0) recycles++;
      }
    }
    const cover = step & HOME ? cardOn(position, card) : undefined;
    if (cover !== undefined) make(cardMove(cover, columnFor(position, cover)));
    make(cardMove(card, step & HOME ? 'foundation' : columnFor(position, card)));
  }
  return moves;
}

/** The steps of legal moves: all but the draws and the shifts that uncover nothing new. */
export function stepsOfMoves(start: Position, moves: readonly Move[]): Step[] {
  const steps: Step[] = [];
  let position = start;
  for (const move of moves) {
    if (move.type === 'card') {
      const { card, to } = move;
      const shifts = position.columns.some(
        ({ down, up }) =>
          up.indexOf(card) > 0 || (up[0] === card && down.length === 0 && !columnRefusal(card, undefined)),
      );
      if (to === 'foundation') steps.push(codeOf(card) + HOME);
      else if (!shifts) steps.push(codeOf(card));
    }
    position = playLegal(position, move).position;
  }
  return steps;
}
