import type { JSX } from 'preact';
import { ACE, cardOf } from '../engine';
import { SuitIcon } from './text';

const BLACK_AND_RED = [3, 2, 1, 0] as const;

/** The four suits between two gilt rules. */
export function Ornament(): JSX.Element {
  return (
    <div class="ornament" aria-hidden="true">
      {BLACK_AND_RED.map((suit) => (
        <SuitIcon key={suit} card={cardOf(ACE, suit)} />
      ))}
    </div>
  );
}
