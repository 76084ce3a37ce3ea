// What is kept of a game for the skill figure. Imports no search, so that the page can add samples up without the judge.
import { type DealKind, sum } from '../../engine';

/** The play from one card turned up to the next, or from the last one to the end. */
export interface Leg {
  readonly faceDown: number;
  /** The chance of winning that was in the player's own hands. */
  readonly stake: number;
  /** What their moves lost of it. The judge errs a little, so this can be negative. */
  readonly loss: number;
  /** What was left of it, if they stopped there. */
  readonly givenUp?: number;
}

/** The legs of one game, added up by phase. */
export interface Sample {
  readonly level: DealKind;
  readonly stakes: readonly number[];
  readonly losses: readonly number[];
  /** The chance that was left when the player stopped, if there was any. */
  readonly givenUp?: number;
}

/** The face-down cards of each phase's legs. Some phases are more dangerous than others, and few games reach the last. */
export const PHASES = [
  { most: 21, least: 17 },
  { most: 16, least: 12 },
  { most: 11, least: 7 },
  { most: 6, least: 0 },
] as const;

const inThousandths = (value: number): number => Math.round(1000 * value) / 1000 + 0;

export function sampleFrom(legs: readonly Leg[], level: DealKind): Sample {
  const byPhase = (field: 'stake' | 'loss'): number[] =>
    PHASES.map(({ most, least }) => {
      const within = legs.filter(({ faceDown }) => faceDown <= most && faceDown >= least);
      return inThousandths(sum(within.map((leg) => leg[field])));
    });
  const givenUp = inThousandths(sum(legs.map((leg) => leg.givenUp ?? 0)));
  return { level, stakes: byPhase('stake'), losses: byPhase('loss'), ...(givenUp > 0 && { givenUp }) };
}

/** Whether the player decided anything: a game played by hints tells nothing of them. */
export const tellsOfPlayer = ({ stakes }: Sample): boolean => sum(stakes) > 0;
