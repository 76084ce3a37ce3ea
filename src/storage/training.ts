import * as v from 'valibot';
import { Count, Day, Draw, Name, Time } from './schema';
import type { Format, Shelf } from './shelf';

const Notation = v.pipe(v.string(), v.maxLength(2000));
const Rating = v.pipe(Count, v.maxValue(4000));

/** A blunder from one of the player's games, as a problem. */
const OwnSchema = v.object({
  game: Name,
  day: Day,
  /** The move's number in that game. */
  move: Count,
  theme: Name,
  draw: Draw,
  position: Notation,
  right: Notation,
  tempting: Notation,
});

const DrillSchema = v.object({
  /** When it was last tried, or else when its game was played. */
  at: Time,
  /** Times solved in a row when it was due. None if it has never been tried. */
  wins: v.optional(Count),
  own: v.optional(OwnSchema),
});

export const TrainingSchema = v.object({
  /** The first attempt at each puzzle, by its id. `rating` is the puzzle's; the player's follows from them all. */
  attempts: v.record(Name, v.object({ at: Time, solved: v.boolean(), rating: Rating })),
  /** What comes back, by the id of its position. */
  drills: v.record(Name, DrillSchema),
  /** The ids of stored mistakes that the judge has cleared. */
  cleared: v.array(Name),
  /** The days whose puzzle is solved. */
  days: v.array(Day),
  bestRun: Count,
});

export type Training = v.InferOutput<typeof TrainingSchema>;
export type Drill = v.InferOutput<typeof DrillSchema>;
export type OwnBlunder = v.InferOutput<typeof OwnSchema>;

export const NO_TRAINING: Training = { attempts: {}, drills: {}, cleared: [], days: [], bestRun: 0 };

export interface TrainingStore {
  load(): Training;
  /** Applies a change to what is stored now, and returns what is stored then. */
  update(change: (now: Training) => Training): Training;
}

const FORMAT: Format<Training> = { kind: 'training', schema: TrainingSchema };

export function trainingStore(shelf: Shelf): TrainingStore {
  const load = (): Training => shelf.read('training', FORMAT) ?? NO_TRAINING;
  return {
    load,
    update(change) {
      const now = load();
      const next = change(now);
      if (next === now) return now;
      shelf.write('training', FORMAT, next);
      return load();
    },
  };
}
