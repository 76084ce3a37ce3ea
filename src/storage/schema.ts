import * as v from 'valibot';
import { DEAL_KINDS, DRAW_COUNTS, LEVELS, MAX_DEAL_NUMBER, MAX_PASSES, SCORINGS } from '../engine';

export const Amount = v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER));
export const Count = v.pipe(Amount, v.integer());
/** Milliseconds since 1970, up to the last that a Date can hold. */
export const Time = v.pipe(Amount, v.maxValue(8.64e15));
export const Name = v.pipe(v.string(), v.minLength(1), v.maxLength(200));
/** Room for some 200,000 moves, far beyond any real game. */
export const MAX_MOVES_TEXT = 1_000_000;
export const MovesText = v.pipe(v.string(), v.maxLength(MAX_MOVES_TEXT));
export const Notation = v.pipe(v.string(), v.maxLength(2000));
/** The other lines played in a game, oldest first: see lines.ts. */
export const Tries = v.optional(v.array(MovesText));
/** What tells the player's own moves from the others: see player/decisions.ts. */
export const DecisionFields = {
  /** How many moves came with the link. */
  lead: v.optional(Count),
  /** The `moveKey` of each card move that a hint or the solution gave. */
  given: v.optional(v.array(Name)),
  /** A few moves taken back, too few for a try: their position, a tab, then the moves. */
  slips: v.optional(v.array(Notation)),
};
export const Flag = v.optional(v.boolean());
export const Draw = v.picklist(DRAW_COUNTS);
/** The fields that hold a game's rules. */
export const RulesFields = {
  draw: Draw,
  passes: v.optional(v.pipe(Count, v.minValue(1), v.maxValue(MAX_PASSES))),
  scoring: v.optional(v.picklist(SCORINGS)),
};
export const Level = v.picklist(LEVELS);
/** How a link said that its deal was chosen. It only sets the chances shown. */
export const LinkLevel = v.optional(v.picklist(DEAL_KINDS));
export const DealNumber = v.pipe(Count, v.minValue(1), v.maxValue(MAX_DEAL_NUMBER));
/** YYYY-MM-DD. The round trip catches 30 February. */
export const Day = v.pipe(
  v.string(),
  v.check((day) => day.length === 10 && new Date(day).toJSON()?.slice(0, 10) === day),
);

export function valid<Value>(schema: v.GenericSchema<unknown, Value>, data: unknown): Value | undefined {
  const result = v.safeParse(schema, data, { abortEarly: true });
  return result.success ? result.output : undefined;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Any fixed order, to settle a tie alike on every device. */
export function compareAsText(a: unknown, b: unknown): number {
  const [one, other] = [JSON.stringify(a), JSON.stringify(b)];
  return Number(one > other) - Number(one < other);
}

const Versioned = v.object({ version: Count });

export const versionOf = (data: unknown): number | undefined => valid(Versioned, data)?.version;
