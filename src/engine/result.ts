import type { Message } from './message';

type Cause =
  | 'empty'
  | 'tooLong'
  | 'unknownCard'
  | 'duplicateCard'
  | 'missingCard'
  | 'dealSize'
  | 'dealLength'
  | 'needsEveryCard'
  | 'dealNumber'
  | 'drawCount'
  | 'passCount'
  | 'scoring'
  | 'level'
  | 'noSeed'
  | 'seed'
  | 'missingSection'
  | 'straySection'
  | 'foundations'
  | 'columnCount'
  | 'columnBar'
  | 'tooManyFaceDown'
  | 'nothingFaceUp'
  | 'notARun'
  | 'stockSize'
  | 'unknownMove'
  | 'illegalMove'
  | 'noMove'
  | 'numberForCards'
  | 'deckLength'
  | 'deckCard'
  | 'boardTalon'
  | 'boardColumn'
  | 'cutShort'
  | 'unclearEnd'
  | 'repeatedParameter'
  | 'conflictingParameters'
  | 'movesWithoutGame'
  | 'reviewMove'
  | 'noLesson'
  | 'noPuzzle'
  | 'noGameInLink';

export type InputError = Message<`errors.${Cause}`>;

export type Result<Value, Error = InputError> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Error };

export const ok = <Value>(value: Value): Result<Value, never> => ({ ok: true, value });

export const fail = (cause: Cause, values?: Message['values']): Result<never> => ({
  ok: false,
  error: { key: `errors.${cause}`, values },
});

/** Reads every item, stopping at the first error. */
export function collect<Item, Value, Error = InputError>(
  items: readonly Item[],
  read: (item: Item, index: number) => Result<Value, Error>,
): Result<Value[], Error> {
  const values: Value[] = [];
  for (const [index, item] of items.entries()) {
    const result = read(item, index);
    if (!result.ok) return result;
    values.push(result.value);
  }
  return ok(values);
}

/** For text that we wrote ourselves, where an error is a bug. */
export function unwrap<Value>(result: Result<Value, unknown>): Value {
  if (!result.ok) throw new Error(JSON.stringify(result.error));
  return result.value;
}
