import * as v from 'valibot';
import { DECK, replay, type Rules } from '../../engine';
import { leadsTo, linesOfResult, triesBeside } from '../lines';
import { readMoves, readStart } from '../notation';
import {
  Amount,
  Count,
  Day,
  DealNumber,
  Flag,
  Level,
  MistakeSchema,
  MovesText,
  Name,
  RulesFields,
  Time,
  Tries,
  valid,
} from '../schema';
import { type Digest, DigestSchema, laterDigest } from './digest';

const ReviewSchema = v.object({ verdict: Name, mistake: v.optional(MistakeSchema) });

export const GameResultSchema = v.object({
  id: Name,
  ...RulesFields,
  won: v.boolean(),
  endedAt: Time,
  /** The local date on which it ended. */
  day: Day,
  elapsedMs: Amount,
  moveCount: Count,
  /** The cards left on the foundations. Only kept under other rules than the usual ones. */
  home: v.optional(v.pipe(Count, v.maxValue(DECK.length))),
  helped: v.boolean(),
  /** Taken up in mid-game, from a link: it counts, but sets no record and feeds no streak. */
  headStart: Flag,
  /** The solution played its end: it feeds no streak either. */
  shown: Flag,
  deal: v.optional(DealNumber),
  level: v.optional(Level),
  /** The date whose daily deal this is. */
  daily: v.optional(Day),
  start: v.string(),
  moves: MovesText,
  tries: Tries,
  review: v.optional(ReviewSchema),
  digest: v.optional(DigestSchema),
});

export type Mistake = v.InferOutput<typeof MistakeSchema>;
export type Review = v.InferOutput<typeof ReviewSchema>;
export type GameResult = v.InferOutput<typeof GameResultSchema>;

function playable(start: string, rules: Rules, ...lines: string[]): boolean {
  const position = readStart({ ...rules, start });
  return position !== undefined && lines.map(readMoves).every((moves) => moves && replay(position, moves).ok);
}

export function isLegal({ start, draw, passes, moves, tries = [], review }: GameResult): boolean {
  const mistake = review?.mistake;
  return (
    playable(start, { draw, passes }, moves, ...tries) &&
    (!mistake || playable(mistake.position, { draw }, mistake.played, mistake.better))
  );
}

/** Nothing unless the fields, the notation and every move are sound. */
export function readResult(data: unknown): GameResult | undefined {
  const result = valid(GameResultSchema, data);
  return result && isLegal(result) ? result : undefined;
}

/** A mistake that was solved stays solved. */
export function withReview(result: GameResult, review: Review): GameResult {
  const { mistake } = review;
  const before = result.review?.mistake;
  const solved = mistake && before?.solved && before.position === mistake.position;
  return { ...result, review: solved ? { ...review, mistake: { ...mistake, solved } } : review };
}

/** The result itself if it already holds these lines. */
export function withLines(result: GameResult, lines: readonly string[]): GameResult {
  const known = linesOfResult(result);
  const added = lines.filter((line) => !known.some((kept) => leadsTo(line, kept)));
  return added.length > 0 ? { ...result, tries: triesBeside(result.moves, ...known, ...added) } : result;
}

/** The result itself if it already holds as much. */
export function withDigest(result: GameResult, other: Digest | undefined): GameResult {
  const digest = laterDigest(result.digest, other);
  return digest === result.digest ? result : { ...result, digest };
}

/** `kept`, with what the other record of the same game knows. A review or a digest holds only for the moves it saw. */
function completed(kept: GameResult, other: GameResult): GameResult {
  if (other.start !== kept.start) return kept;
  const lined = withLines(kept, linesOfResult(other));
  if (other.moves !== kept.moves) return lined;
  const all = withDigest(lined, other.digest);
  return other.review ? withReview({ ...all, review: other.review }, kept.review ?? other.review) : all;
}

/** A game ends again on this device: its first win stands, or else its last ending, with all the help taken. */
export function recorded(stored: GameResult | undefined, result: GameResult): GameResult {
  if (!stored) return result;
  return stored.won
    ? completed(stored, result)
    : completed({ ...result, helped: result.helped || stored.helped }, stored);
}

/** As `recorded`, but a loss from a backup may well be the older of the two. */
export function imported(stored: GameResult | undefined, result: GameResult): GameResult {
  const older = stored && !result.won && result.endedAt <= stored.endedAt;
  if (!older) return recorded(stored, result);
  return completed({ ...stored, helped: stored.helped || (result.helped && !stored.won) }, result);
}
