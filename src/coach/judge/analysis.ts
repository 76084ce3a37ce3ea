import { isWon, type Move, type Position } from '../../engine';
import { turnsUp } from '../patterns';
import { accuracyOf } from './accuracy';
import { GRADES } from './grades';
import { faultAt, findAt, followsHint, missedAt, type Moment, rivalsOf, trapAvoidedAt } from './moments';
import { oddsAfter, oddsOf } from './odds';
import { type Turn, turnsOf } from './turns';
import { dropOf, rounded, SUSPICIOUS } from './weigh';

export interface Analysis {
  /** The chance of winning at the start, and after each move. */
  readonly chances: readonly number[];
  /** From 0 to 100. */
  readonly accuracy: number;
  /** What the cards turned up gave or took, in all. */
  readonly luck: number;
  /** The same for each of them, by the number of the move that turned it up. */
  readonly turnedUp: readonly { readonly move: number; readonly luck: number }[];
  /** The numbers of the moves that count towards the accuracy: those where there was something to lose. */
  readonly decisions: readonly number[];
  readonly moments: readonly Moment[];
  /** What could still be played where the game stops. Its number is that of the move that was never made. */
  readonly unplayed?: Moment;
}

/** A choice is a decision when some plain move would lose this much. */
const AT_STAKE = 0.02;
/** So much of a drop that play-outs were not asked about is put down to the network's noise. */
const NOISE = 0.015;
const MOST_GOOD_MOMENTS = 3;
/** One pass is a look through the stock. A second with no card moved is a stall. */
const STALL = 2;

class Analyst {
  private readonly chances: number[];
  private readonly turnedUp: Analysis['turnedUp'][number][] = [];
  private readonly costs = new Map<number, number>();
  private readonly moments: Moment[] = [];

  constructor(start: Position) {
    this.chances = [rounded(oddsOf(start))];
  }

  get soFar(): Analysis {
    const luck = rounded(this.turnedUp.reduce((total, turned) => total + turned.luck, 0));
    return {
      chances: [...this.chances],
      accuracy: accuracyOf([...this.costs.values()]),
      luck,
      turnedUp: [...this.turnedUp],
      decisions: [...this.costs.keys()],
      moments: [...this.moments],
    };
  }

  read(turn: Turn): void {
    const { number, before, move, next, idlePasses } = turn;
    const stalls = idlePasses === STALL && before.stock.length === 0;
    const moment = faultAt(turn) ?? this.credit(turn) ?? (stalls ? missedAt(before, number) : undefined);
    if (moment) this.moments.push(moment);
    if (moment && moment.kind !== 'missed') this.costs.set(number, moment.cost);
    this.chances.push(rounded(oddsOf(next)));
    if (!turnsUp(before, move)) return;
    this.turnedUp.push({ move: number, luck: rounded(oddsOf(next) - oddsAfter(before, move)) });
  }

  /** A player who stalled for good threw away all that was left. */
  end({ number, next, idlePasses }: Turn): void {
    if (idlePasses >= STALL && oddsOf(next) >= AT_STAKE) this.costs.set(number, oddsOf(next));
  }

  /** Scores a move that has no grade, and praises it if it avoided a trap. */
  private credit(turn: Turn): Moment | undefined {
    const { number, before, move } = turn;
    if (oddsOf(before) < AT_STAKE) return undefined;
    const drop = Math.min(dropOf(before, move), SUSPICIOUS);
    const rivals = rivalsOf(turn);
    if (drop >= AT_STAKE || rivals.some(({ gap }) => gap >= AT_STAKE)) {
      this.costs.set(number, drop <= NOISE || followsHint(turn) ? 0 : drop - NOISE);
    }
    if (drop > NOISE || this.moments.filter(({ kind }) => kind === 'good').length >= MOST_GOOD_MOMENTS)
      return undefined;
    for (const rival of rivals) {
      const good = rival.gap >= GRADES.inaccuracy && trapAvoidedAt(turn, rival.move);
      if (good) return good;
    }
    return findAt(turn);
  }
}

/** Analyses a game of legal moves. It yields what it has so far after each card move, and can be left there at any time. */
export function* analysing(start: Position, moves: readonly Move[]): Generator<Analysis, Analysis> {
  const analyst = new Analyst(start);
  let last: Turn | undefined;
  for (last of turnsOf(start, moves)) {
    analyst.read(last);
    if (last.move.type === 'card') yield analyst.soFar;
  }
  if (last) analyst.end(last);
  const end = last?.next ?? start;
  const unplayed = isWon(end) ? undefined : missedAt(end, moves.length + 1);
  return { ...analyst.soFar, ...(unplayed && { unplayed }) };
}

export function analyse(start: Position, moves: readonly Move[]): Analysis {
  const steps = analysing(start, moves);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
