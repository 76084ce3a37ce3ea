import { sampleOf } from '../../src/coach/skill/measure';
import type { Sample } from '../../src/coach/skill/sample';
import { after, DEAL_KINDS, type DealKind, DRAW_COUNTS, type DrawCount, isWon } from '../../src/engine';
import { dealsOf } from './deals';
import { PLAYERS } from './players';

export interface SampledGame {
  readonly player: string;
  readonly draw: DrawCount;
  readonly kind: DealKind;
  readonly won: boolean;
  readonly sample?: Sample;
}

/** Random deals also tell what each player truly wins, which takes more of them, but no sample. */
const RANDOM_FOR_EACH = 6;

export function* sampledGames(
  use: keyof typeof PLAYERS,
  first: number,
  count: number,
): Generator<SampledGame, void> {
  for (let seed = first; seed < first + count; seed++) {
    for (const draw of DRAW_COUNTS) {
      for (const kind of DEAL_KINDS) {
        const times = kind === 'random' ? RANDOM_FOR_EACH : 1;
        for (const [index, start] of dealsOf(kind, draw, times * seed, times).entries()) {
          for (const [player, play] of Object.entries(PLAYERS[use])) {
            const moves = play(start, times * seed + index);
            const sample = index === 0 ? sampleOf({ start, moves }, kind) : undefined;
            yield { player, draw, kind, won: isWon(after(start, moves)), sample };
          }
        }
      }
    }
  }
}
