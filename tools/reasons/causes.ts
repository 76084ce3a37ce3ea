// What each cause asserts of a line of moves. The same claim must hold of the move played, and fail of the better line.
import type { Fact, Need } from '../../src/coach/judge/why/contrast';
import {
  after,
  type Card,
  type CardMove,
  columnRefusal,
  faceDownCount,
  isNextHome,
  KING,
  type Message,
  type Move,
  movesOf,
  type Position,
  rankOf,
  suitOf,
} from '../../src/engine';
import {
  cardMoves,
  comesUp,
  depthUnder,
  firstImpossible,
  hasPlace,
  isFaceDown,
  isHome,
  neighbour,
  passOf,
  targetOf,
} from './table';

/** Two lines from one position. The last move of `played` is the one that is blamed, and only draws come before it. */
export interface Scene {
  readonly start: Position;
  readonly played: readonly Move[];
  readonly better: readonly Move[];
}

/** One of the two lines, with the values of the sentence. */
interface Side extends Record<'card' | 'other' | 'first' | 'wanted' | 'cover' | 'count', number> {
  readonly start: Position;
  readonly line: readonly Move[];
  readonly end: Position;
  readonly moves: readonly CardMove[];
  /** The steps of the better line that it has not made. */
  readonly rest: readonly CardMove[];
}

const turnOf = ({ moves }: Side, card: Card, goesHome?: boolean): number => {
  const at = moves.findIndex(
    (move) => move.card === card && (goesHome ?? move.to === 'foundation') === (move.to === 'foundation'),
  );
  return at < 0 ? Infinity : at;
};

/** The card is given no place, and has none left. */
const strands = (side: Side, card = side.other): boolean =>
  turnOf(side, card, false) === Infinity && !hasPlace(side.start, side.end, card);
const buries = ({ end, other }: Side): boolean => neighbour(end, other, 1) !== undefined;
const hides = ({ end, other }: Side): boolean => passOf(end).includes(other) && !comesUp(end, other);
const leavesEmpty = ({ end }: Side): boolean => end.columns.some(({ up }) => up.length === 0);
const takesFirst = (side: Side): boolean => turnOf(side, side.card) < turnOf(side, side.first);

function hidesLater({ end, rest }: Side, card: Card): boolean {
  const [step, table] = firstImpossible(end, rest) ?? [];
  return step?.card === card && !comesUp(table!, card);
}

/** The line, then what is left of the better one without `other`, does not bring `wanted` out. */
function missesWanted(side: Side): boolean {
  const { end, rest, other, wanted } = side;
  const steps = [
    ...rest.filter(({ card }) => card !== other),
    { type: 'card', card: wanted, to: 0 } as const,
  ];
  const [step, table] = firstImpossible(end, steps) ?? [];
  return step?.card === wanted && passOf(table!).includes(wanted) && !comesUp(table!, wanted);
}

const CLAIMS: Record<Fact['fact'], (side: Side) => boolean> = {
  takesPlace: strands,
  removesPlace: strands,
  takesEarly: (side) => turnOf(side, side.card, false) < turnOf(side, side.other, false),
  removesEarly: (side) => turnOf(side, side.card, true) < turnOf(side, side.other, false),
  takesHost: (side) => strands(side) && neighbour(side.end, side.card, 1) !== undefined,
  wrongKing: (side) => strands(side) && !!columnRefusal(side.wanted, side.card),
  wrongTwin: (side) => strands(side) && missesWanted(side),
  empties: leavesEmpty,
  emptiesAndTakes: (side) => leavesEmpty(side) && strands(side),
  buriesNext: buries,
  buriesLater: buries,
  covers: buries,
  pinsTwin: (side) => buries(side) && strands(side, neighbour(side.end, side.other, 1)),
  locksHome: (side) => turnOf(side, side.card, true) < turnOf(side, side.other, false),
  shallower: ({ start, moves, count }) => depthUnder(start, moves[moves.length - 1].card) === count,
  shifts: hides,
  skips: hides,
  shiftsLater: (side) => hidesLater(side, side.other),
  order: takesFirst,
  orderShifts: (side) => takesFirst(side) && hides(side),
  orderEarly: (side) =>
    takesFirst(side) && side.end.waste.at(-1) === side.other && hidesLater(side, side.other),
  orderHides: (side) => takesFirst(side) && hidesLater(side, side.other),
  spends: ({ end, card }) => !passOf(end).includes(card),
  idle: ({ start, end }) => faceDownCount(end) === faceDownCount(start),
  delays: (side) => turnOf(side, side.other) === Infinity,
  misplaced: ({ rest }) => rest.length > 0,
};

const NEEDS: Record<Need['need'], (before: Position, card: Card, count: number) => boolean> = {
  covering: (before, card, count) => count > 0 && depthUnder(before, card) === count,
  unseen: isFaceDown,
  step: (before, card) => !isHome(before, card) && !isFaceDown(before, card),
  home: isHome,
};

type Detail = (before: Position, move: CardMove, own: Side, other: Side) => boolean;

const wantedThePlace: Detail = (before, move, { other }) =>
  move.to !== 'foundation' && !columnRefusal(other, targetOf(before, move));
const wantedTheCard: Detail = (_, move, { other }) =>
  move.to === 'foundation' && !columnRefusal(other, move.card);
const carries: Detail = (before, move, own, better) =>
  wantedThePlace(before, move, own, better) &&
  better.line.some(
    (_, at) => neighbour(after(better.start, better.line.slice(0, at + 1)), own.other, 1) === own.wanted,
  );
const noKingWaits: Detail = (before) =>
  [...passOf(before), ...before.columns.flatMap(({ down, up }) => (down.length > 0 ? up : []))].every(
    (card) => rankOf(card) !== KING,
  );
const isTaken: Detail = (before, move) => before.draw === 3 && before.waste.at(-1) === move.card;
const slipsUnder: Detail = (before, move, own, better) => {
  const pass = passOf(own.end);
  const [under, over] = [pass.indexOf(own.other), pass.indexOf(own.cover)];
  const isSamePacket = under < over && Math.floor(under / 3) === Math.floor(over / 3);
  return isTaken(before, move, own, better) && comesUp(before, own.other) && isSamePacket;
};

/** The rest of what a sentence says of a card move. */
const DETAILS: Partial<Record<Fact['fact'], Detail>> = {
  takesPlace: wantedThePlace,
  takesEarly: wantedThePlace,
  wrongTwin: (before, move, own, better) =>
    wantedThePlace(before, move, own, better) && !comesUp(own.end, own.wanted),
  takesHost: carries,
  wrongKing: carries,
  removesPlace: wantedTheCard,
  removesEarly: wantedTheCard,
  empties: noKingWaits,
  emptiesAndTakes: (...all) => noKingWaits(...all) && wantedThePlace(...all),
  buriesNext: (before, move, { other }) => targetOf(before, move) === other && isNextHome(before, other),
  buriesLater: (before, move, { other }, { end }) => targetOf(before, move) === other && isHome(end, other),
  covers: (before, move, { other }) => targetOf(before, move) === other,
  locksHome: (before, { card }, { other, start, end }) =>
    suitOf(card) === suitOf(other) && isHome(before, other) && !hasPlace(start, end, card),
  shallower: (before, _, { count }, { moves }) => depthUnder(before, moves[moves.length - 1].card)! > count,
  shifts: slipsUnder,
  orderShifts: slipsUnder,
  skips: (before, _, { start, other }) => comesUp(start, other) && !comesUp(before, other),
  shiftsLater: isTaken,
  order: isTaken,
  orderEarly: (before, move, own, better) =>
    isTaken(before, move, own, better) && movesOf(own.end, own.other).length === 0,
  orderHides: isTaken,
  spends: (before, move, own, better) => isTaken(before, move, own, better) && comesUp(better.end, move.card),
};

export const FACTS = Object.keys(CLAIMS);

const PLACE_FACTS = ['takesPlace', 'removesPlace', 'takesHost', 'wrongKing', 'wrongTwin', 'emptiesAndTakes'];

/** What is untrue in a cause, if anything. */
export function flawOfCause(
  { start, played, better }: Scene,
  values: Message['values'] = {},
): string | undefined {
  const [fact, need] = [values.fact as Fact['fact'], values.need as Need['need'] | undefined];
  const [before, move] = [after(start, played.slice(0, -1)), played[played.length - 1]];
  const [own, other] = [played, better].map((line): Side => {
    const moves = cardMoves(line);
    const isMade = (step: CardMove): boolean =>
      moves.some(
        ({ card, to }) => card === step.card && (to === 'foundation') === (step.to === 'foundation'),
      );
    const rest = cardMoves(better).filter((step) => !isMade(step));
    return { ...(values as unknown as Side), start, line, end: after(start, line), moves, rest };
  });
  if (!CLAIMS[fact](own)) return 'not true of the move played';
  if (CLAIMS[fact](other)) return 'true of the better line too';
  if (values.context === 'idle' && (!CLAIMS.idle(own) || CLAIMS.idle(other) || need !== 'unseen'))
    return 'not an idle move';
  if (need && !NEEDS[need](before, own.other, own.count)) return 'the card is not where it is said to be';
  if (move.type === 'draw') return ['skips', 'delays'].includes(fact) ? undefined : 'not about a draw';
  if (own.card !== move.card || DETAILS[fact]?.(before, move, own, other) === false)
    return 'a detail is untrue';
  const isSamePlace = (step: Move, at: number): boolean =>
    step.type === 'card' &&
    step.card === move.card &&
    (step.to === 'foundation') === (move.to === 'foundation') &&
    targetOf(after(start, better.slice(0, at)), step) === targetOf(before, move);
  return PLACE_FACTS.includes(fact) && better.some(isSamePlace)
    ? 'blames a placement that the answer makes'
    : undefined;
}
