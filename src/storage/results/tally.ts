import * as v from 'valibot';
import { Draw, parseJson, valid } from '../schema';
import type { GameResult } from './result';

// Types alone are checked: tallies come from rows that were checked in full, and are read by the thousand.
const TallySchema = v.object({
  id: v.string(),
  draw: Draw,
  won: v.boolean(),
  endedAt: v.number(),
  day: v.string(),
  elapsedMs: v.number(),
  moveCount: v.number(),
  helped: v.boolean(),
  daily: v.optional(v.string()),
  /** The lesson of its mistake. */
  lesson: v.optional(v.string()),
});
const BucketSchema = v.array(TallySchema);

/** A result without its moves: all that statistics need. */
export type Tally = v.InferOutput<typeof TallySchema>;

export const tallyOf = (result: GameResult): Tally =>
  v.parse(TallySchema, { ...result, lesson: result.review?.mistake?.lesson });

/** IndexedDB is slow to hand over many rows, so tallies are packed in a few JSON texts. */
export const BUCKETS: readonly number[] = Array.from({ length: 32 }, (_, bucket) => bucket);

/** Part of the stored format. */
export const bucketOf = (id: string): number =>
  id.split('').reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % BUCKETS.length;

export const parseBucket = (text: unknown): Tally[] | undefined =>
  typeof text === 'string' ? valid(BucketSchema, parseJson(text)) : undefined;

export type Ending = Pick<Tally, 'endedAt' | 'id'>;

/** The id breaks ties, so that a page of history never skips or repeats a game. */
export const oldestFirst = (a: Ending, b: Ending): number =>
  a.endedAt - b.endedAt || Number(a.id > b.id) - Number(a.id < b.id);
