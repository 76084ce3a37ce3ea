// What each of the judge's sentences asserts, checked by the engine alone.
import {
  after,
  type CardMove,
  cardMove,
  columnRefusal,
  DRAW,
  faceDownCount,
  isNextHome,
  type Move,
  movesOf,
  play,
  type Position,
  rankOf,
  suitOf,
} from '../../src/engine';
import type { judge } from '../../src/locales/fr/judge';
import type { Theme } from '../../src/coach/themes';

export interface Scene {
  before: Position;
  move: Move;
  better: readonly Move[];
}

/** The position, and those that two passes through the stock lead to. */
export function drawing(start: Position): Position[] {
  const positions = [start];
  while (positions.length < 52 && play(positions.at(-1)!, DRAW).ok)
    positions.push(after(positions.at(-1)!, [DRAW]));
  return positions;
}

export const comesUp = (from: Position, card: number) =>
  drawing(from).some(({ waste }) => waste.at(-1) === card);
export const turnsUp = (from: Position, move: Move) =>
  faceDownCount(after(from, [move])) < faceDownCount(from);
export const cardMoves = (line: readonly Move[]) => line.filter(({ type }) => type === 'card') as CardMove[];
const columnOf = (from: Position, card: number) => from.columns.find(({ up }) => up.includes(card));
const depthUnder = (from: Position, card: number) =>
  from.columns.find(({ up }) => up[0] === card)?.down.length;
const isHome = (from: Position, card: number) => rankOf(card) <= from.foundations[suitOf(card)];
const targetOf = ({ before, move }: Scene) => before.columns[move.to]?.up.at(-1);
const isTakenFromWaste = ({ before, move }: Scene) => move.card === before.waste.at(-1);
const sendsHome = (line: readonly Move[], card: number) =>
  line.some((step) => step.card === card && step.to === 'foundation');

export const NEEDS: Record<string, (before: Position, card: number, count: number) => unknown> = {
  covering: (before, card, count) => count > 0 && depthUnder(before, card) === count,
  unseen: (before, card) => before.columns.some(({ down }) => down.includes(card)),
  stock: (before, card) => before.stock.includes(card),
  waste: (before, card) => before.waste.includes(card),
  foot: (before, card) => depthUnder(before, card) === 0,
  run: (before, card) => columnOf(before, card)?.up.indexOf(card) > 0,
  home: (before, card) => isHome(before, card),
};

/** Whether a card has no column to go to after the move, but for one that the move has just turned up. */
function hasNoPlace({ before, move }: Scene, card: number) {
  // An Ace always has its foundation.
  if (rankOf(card) === 1) return false;
  const { columns } = after(before, [move]);
  return columns.every(
    ({ down, up }, at) =>
      down.length < before.columns[at].down.length || up.includes(card) || columnRefusal(card, up.at(-1)),
  );
}

export const CLOSINGS: Record<keyof typeof judge.closed, (scene: Scene, other: number) => unknown> = {
  takesPlace: (scene, other) =>
    scene.move.to !== 'foundation' &&
    other !== scene.move.card &&
    !columnRefusal(other, targetOf(scene)) &&
    hasNoPlace(scene, other),
  removesPlace: (scene, other) =>
    scene.move.to === 'foundation' && !columnRefusal(other, scene.move.card) && hasNoPlace(scene, other),
  buriesNext: (scene, other) =>
    other === targetOf(scene) && play(scene.before, cardMove(other, 'foundation')).ok,
  buriesLater: (scene, other) => other === targetOf(scene) && sendsHome(scene.better, other),
  pinsTwin({ before, move, better }, other) {
    const { up } = columnOf(before, other);
    const canHop = play(before, cardMove(up[up.indexOf(other) + 1], move.to)).ok;
    return canHop && (isNextHome(before, other) || sendsHome(better, other));
  },
  covers: (scene, other) => other === targetOf(scene),
  locksHome: ({ before, move }, other) =>
    move.to === 'foundation' && suitOf(other) === suitOf(move.card) && isHome(before, other),
  shifts: (scene, other) =>
    isTakenFromWaste(scene) &&
    comesUp(scene.before, other) &&
    !comesUp(after(scene.before, [scene.move]), other),
  skips: ({ before, move }, other) =>
    move.type === 'draw' && other === before.waste.at(-1) && !comesUp(after(before, [move]), other),
  spendsShift: (scene) => scene.before.draw === 3 && isTakenFromWaste(scene),
  fillsColumn: ({ before, move }) => before.columns[move.to].up.length === 0,
  leavesColumns: ({ move }) => move.to === 'foundation',
};

const turnsAtOnce = ({ before, better }: Scene) => turnsUp(before, better[0]);

/** What a theme's title says of the move and of the better line. */
export const THEME_FITS: Partial<Record<Theme, (scene: Scene) => unknown>> = {
  'reveal-first': (scene) => !turnsUp(scene.before, scene.move) && turnsAtOnce(scene),
  'deepest-column': (scene) =>
    turnsUp(scene.before, scene.move) &&
    turnsAtOnce(scene) &&
    depthUnder(scene.before, scene.better[0].card) > depthUnder(scene.before, scene.move.card),
  'empty-for-king': ({ before, move }) => depthUnder(before, move.card) === 0,
  'look-before-drawing': ({ move }) => move.type === 'draw',
  'dont-bury': (scene) => targetOf(scene) !== undefined,
  'dont-rush-home': ({ move, better }) =>
    move.to === 'foundation' && better.every(({ to }) => to !== 'foundation'),
  'draw-with-purpose': isTakenFromWaste,
  'keep-a-place': ({ move }) => move.type === 'card',
  twins: (scene) => targetOf(scene) !== undefined,
  'which-king': ({ before, move }) =>
    rankOf(move.card) === 13 && movesOf(before, move.card).some(({ to }) => to !== 'foundation'),
  regroup: (scene) => scene.before.draw === 3 && isTakenFromWaste(scene),
};

/** The steps that a sentence names, as the engine plays them. */
export function stepsAlong(start: Position, line: readonly Move[]) {
  return line.flatMap((move, index) => {
    const before = after(start, line.slice(0, index));
    return move.type === 'draw'
      ? []
      : {
          card: move.card,
          target: before.columns[move.to]?.up.at(-1) ?? move.card,
          goesHome: move.to === 'foundation',
          comesDown: isHome(before, move.card),
          draws: line[index - 1]?.type === 'draw',
        };
  });
}
