import type { Card } from '../cards';
import type { Message } from '../message';
import type { DrawCount, Position } from '../position';
import type { InputError, Result } from '../result';

type Cause =
  | 'unknownFormat'
  | 'severalGames'
  | 'movesAfter'
  | 'foundationPile'
  | 'greenFeltGame'
  | 'greenFeltNumber'
  | 'jsonDamaged'
  | 'jsonPile'
  | 'jsonFaceDown'
  | 'boardLine'
  | 'boardOrder'
  | 'boardTurned'
  | 'unseenFaceUp'
  | 'unseenCount'
  | 'unseenStock'
  | 'unseenShown';

/** The texts of `formats` load later than those of `errors`, like the readers that need them. */
export type Fault = InputError | Message<`formats.${Cause}`>;

export const refuse = (cause: Cause, values?: Message['values']): Result<never, Fault> => ({
  ok: false,
  error: { key: `formats.${cause}`, values },
});

/** A draft, which still has to be checked, and what its text says of the draw. */
export interface Reading {
  readonly draft: Position;
  /** `usual` is the other program's own default, which the text only implies. */
  readonly draw?: DrawCount | 'usual';
}

/** Gives nothing for a text that is not in its format. Line breaks are `\n`. */
export type Reader = (text: string) => Result<Reading, Fault> | undefined;

/** A position whose `??` have been filled with the cards that are nowhere else, in no meaningful order. */
export interface Sighting {
  readonly position: Position;
  readonly standIns: readonly Card[];
}
