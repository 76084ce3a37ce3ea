import type { JSX } from 'preact';
import type { Medal as Metal } from '../../player/dailies';
import { SUIT_PATHS } from '../../view/suits';
import './daily.css';

/** Each season has its suit, from winter's spade. */
const SUIT_OF_SEASON = [3, 0, 2, 1];
const STRIPES: Record<Metal, number[]> = { bronze: [0], silver: [-12, 12], gold: [-24, 0, 24] };

/** A month's medal, or the empty place for it. Its ribbon has one, two or three stripes, for eyes that mix up metals. */
export function Medal({ month, metal }: { month: string; metal?: Metal }): JSX.Element {
  const suit = SUIT_OF_SEASON[Math.floor((Number(month.slice(5)) % 12) / 3)];
  return (
    <svg class={`medal ${metal ?? 'none'}`} viewBox="0 0 100 130" aria-hidden="true">
      {metal && (
        <>
          <path class="ribbon" d="M24 0H76V30L56 48H44L24 30Z" />
          {STRIPES[metal].map((offset) => (
            <path key={offset} class="stripe" d={`M${50 + offset * 0.6} 0V${offset ? 38 : 46}`} />
          ))}
          <circle class="beads" cx="50" cy="84" r="41" />
        </>
      )}
      <circle cx="50" cy="84" r="40" />
      {metal && <path class="gleam" d="M21.7 112.3A40 40 0 0 1 78.3 55.7Z" />}
      <circle class="bezel" cx="50" cy="84" r="32" />
      <path class="engraving" d={SUIT_PATHS[suit]} transform="translate(31 65) scale(.38)" />
    </svg>
  );
}
