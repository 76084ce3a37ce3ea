import * as v from 'valibot';
import { type DrawCount, parsePosition, replay } from '../../engine';
import { readMoves } from '../notation';
import {
  Amount,
  Count,
  Day,
  DealNumber,
  Draw,
  Level,
  MistakeSchema,
  MovesText,
  Name,
  Time,
  valid,
} from '../schema';

const ReviewSchema = v.object({ verdict: Name, mistake: v.optional(MistakeSchema) });

export const GameResultSchema = v.object({
  id: Name,
  draw: Draw,
  won: v.boolean(),
  endedAt: Time,
  /** The local date on which it ended. */
  day: Day,
  elapsedMs: Amount,
  moveCount: Count,
  helped: v.boolean(),
  /** Taken up in mid-game, from a link: it counts, but sets no record. */
  headStart: v.optional(v.boolean()),
  deal: v.optional(DealNumber),
  level: v.optional(Level),
  /** The date whose daily deal this is. */
  daily: v.optional(Day),
  start: v.string(),
  moves: MovesText,
  review: v.optional(ReviewSchema),
});

export type Mistake = v.InferOutput<typeof MistakeSchema>;
export type Review = v.InferOutput<typeof ReviewSchema>;
export type GameResult = v.InferOutput<typeof GameResultSchema>;

function playable(positionText: string, draw: DrawCount, ...lines: string[]): boolean {
  const position = parsePosition(positionText, draw);
  return position.ok && lines.map(readMoves).every((moves) => moves && replay(position.value, moves).ok);
}

export function isLegal({ start, draw, moves, review }: GameResult): boolean {
  const mistake = review?.mistake;
  return (
    playable(start, draw, moves) &&
    (!mistake || playable(mistake.position, draw, mistake.played, mistake.better))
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

/** `kept`, with what the other record of the same game knows. A review holds only for the moves it saw. */
function completed(kept: GameResult, other: GameResult): GameResult {
  if (!other.review || other.moves !== kept.moves || other.start !== kept.start) return kept;
  return withReview({ ...kept, review: other.review }, kept.review ?? other.review);
}

/** A game ends again on this device: its first win stands, or else its last ending. */
export function recorded(stored: GameResult | undefined, result: GameResult): GameResult {
  if (!stored) return result;
  return stored.won ? completed(stored, result) : completed(result, stored);
}

/** As `recorded`, but a loss from a backup may well be the older of the two. */
export function imported(stored: GameResult | undefined, result: GameResult): GameResult {
  const older = stored && !result.won && result.endedAt <= stored.endedAt;
  return older ? completed(stored, result) : recorded(stored, result);
}
