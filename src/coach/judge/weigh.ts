// What a move costs. The network only raises a suspicion; play-outs confirm it before anyone is blamed.
import { after, DRAW, faceDownCount, type Move, movesOf, type Position, stockStops } from '../../engine';
import { cardMovesOf, isLike, isSafeMove, turnsUp } from '../patterns';
import { bestLine, bestPlan } from './choice';
import { expertFor } from './expert';
import { GRADES } from './grades';
import { type Prospect, prospectAfter, prospectOf, prospectWith } from './odds';
import { lineOf, untilProgress } from './search/line';

/** A smaller drop in the network's eyes is not looked into. */
export const SUSPICIOUS = 0.035;

const PLAYOUTS = { least: 32, most: 160, step: 16 };
/** Play-outs stop once their standard error is this small, or once the grade is beyond doubt. */
const PRECISION = 0.015;
/** Play-outs have this share in a cost, and the look-ahead the rest. */
const PLAYOUT_SHARE = 2 / 3;
/** Whatever the look-ahead says, a cost is at most this many times what the play-outs show. */
const MAX_TRUST = 1.25;

export interface Weighing {
  /** In chance of winning, to a thousandth. */
  readonly cost: number;
  /** To play instead, up to the first card that it turns up. */
  readonly better: readonly Move[];
}

export const rounded = (chance: number): number => Math.round(chance * 1000) / 1000;

/** A card can go on from any of its places to another, so they are all worth what the best one is. */
function bestPlace(before: Position, move: Move): { place: Move; prospect: Prospect } {
  const places = move.type === 'card' ? movesOf(before, move.card) : [move];
  return places
    .filter((place, index) => places.findIndex((other) => isLike(other, place)) === index)
    .map((place) => ({ place, prospect: prospectAfter(before, place) }))
    .reduce((a, b) => (b.prospect.chance > a.prospect.chance ? b : a));
}

/** The player's move is followed up with as much thought as went into the judge's own. */
function followedUp(before: Position, move: Move): Prospect {
  const { place, prospect } = bestPlace(before, move);
  if (turnsUp(before, place) || !prospect.plan) return prospect;
  const next = after(before, [place]);
  return prospectWith(next, bestPlan(next)!);
}

/** Whether the waste's card will not come up again once it is drawn past. */
const isLastChance = (before: Position): boolean =>
  before.waste.length > 0 &&
  stockStops(after(before, [DRAW])).every(({ card }) => card !== before.waste.at(-1));

/** Whether a move gives up nothing, by the rules alone. */
export function isFree(before: Position, move: Move): boolean {
  if (move.type === 'card') return movesOf(before, move.card).some((place) => isSafeMove(before, place));
  return before.draw === 1 || !isLastChance(before);
}

/** What a legal move seems to cost, by the look-ahead alone: a few milliseconds. */
export function dropOf(before: Position, move: Move): number {
  if (isFree(before, move)) return 0;
  const { chance } = prospectOf(before);
  return chance === 0 ? 0 : Math.max(0, chance - bestPlace(before, move).prospect.chance);
}

function playedOutGap(gaps: Iterator<number, never>): number {
  let [total, squares] = [0, 0];
  for (let count = 1; ; count++) {
    const gap = gaps.next().value;
    total += gap;
    squares += gap * gap;
    if (count < PLAYOUTS.least || count % PLAYOUTS.step > 0) continue;
    const mean = total / count;
    const variance = (squares / count - mean * mean) / (count - 1);
    const margin = Math.max(GRADES.inaccuracy - mean, (mean - GRADES.blunder) / 1.5, 0);
    const isSettled = variance < PRECISION * PRECISION || margin * margin > 4 * variance;
    if (isSettled || count >= PLAYOUTS.most) return mean;
  }
}

/** How much more `better` promises than `worse`, once play-outs have had their say. */
function confirmedGap(position: Position, better: Prospect, worse: Prospect): number {
  const gap = Math.max(0, better.chance - worse.chance);
  // With nothing to play out on the worse side, its chance is nil: there is no noise to fear.
  if (!better.plan || !worse.plan || gap < SUSPICIOUS / 2) return rounded(gap);
  const shown = playedOutGap(expertFor(position).playouts.gaps(position, better.plan, worse.plan));
  const blend = PLAYOUT_SHARE * shown + (1 - PLAYOUT_SHARE) * gap;
  return rounded(Math.max(0, Math.min(blend, MAX_TRUST * shown, better.chance)));
}

/** Whether a move is how a line begins. Draws only bring a card round, and a card's places are all one. */
export function begins(line: readonly Move[], move: Move): boolean {
  return move.type === 'draw' ? line[0].type === 'draw' : cardMovesOf(line)[0].card === move.card;
}

/** The judge's line and its prospect. Safe cards that could go up first are left out: they decide nothing. */
export function alternativeAt(position: Position): { line: Move[]; prospect: Prospect } | undefined {
  const plan = faceDownCount(position) > 0 ? bestPlan(position) : undefined;
  if (plan) return { line: [...lineOf(position, plan.steps)], prospect: prospectWith(position, plan) };
  const line = bestLine(position);
  if (!line) return undefined;
  const first = untilProgress(position, line);
  const next =
    isSafeMove(position, first[0]) && !turnsUp(position, first[0]) && alternativeAt(after(position, first));
  return { line: next ? [...first, ...next.line] : first, prospect: prospectOf(position) };
}

/** Weighs a legal move against the judge's own. Nothing if it is that move, or if the game offers no other. */
export function weigh(before: Position, move: Move): Weighing | undefined {
  const alternative = alternativeAt(before);
  if (!alternative || begins(alternative.line, move) || begins(bestLine(before)!, move)) return undefined;
  const cost = isFree(before, move)
    ? 0
    : confirmedGap(before, alternative.prospect, followedUp(before, move));
  return { cost, better: alternative.line };
}

/** The same, for a move that deserves a grade. The great majority are cleared at once. */
export function faultOf(
  before: Position,
  move: Move,
  least: number = GRADES.inaccuracy,
): Weighing | undefined {
  const weighing = dropOf(before, move) >= SUSPICIOUS ? weigh(before, move) : undefined;
  return weighing && weighing.cost >= least ? weighing : undefined;
}

/** What best follows a legal move, up to the next card turned up. */
export function sequelOf(before: Position, move: Move): Move[] {
  if (turnsUp(before, move)) return [];
  const next = after(before, [move]);
  const plan = faceDownCount(next) > 0 ? bestPlan(next) : undefined;
  return plan ? [...lineOf(next, plan.steps)] : [];
}
