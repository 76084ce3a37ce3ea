// The judge's figures, as the review shows them.
import type { Analysis, Moment } from '../../coach/judge';
import { GRADES } from '../../coach/judge/grades';
import { clamp } from '../../view/rect';

export const points = (chance: number): number => Math.round(100 * chance);

/** A cost is never rounded up to the next grade: an inaccuracy does not show 10. */
export const pointsLost = ({ cost, kind }: Moment): number =>
  Math.min(
    points(cost),
    kind === 'inaccuracy'
      ? points(GRADES.mistake) - 1
      : kind === 'mistake'
        ? points(GRADES.blunder) - 1
        : 100,
  );

/**
 * A fault's cost was checked by play-outs, which the curve was not. So that the two agree on screen, the curve falls
 * by that cost, and halves the difference at each later card turned up.
 */
export function reconciled(analysis: Analysis): Analysis {
  const chances: number[] = [];
  let gap = 0;
  analysis.chances.forEach((chance, move) => {
    const fault = analysis.moments.find((moment) => moment.move === move && moment.cost > 0);
    const luck = analysis.turnedUp.find((turned) => turned.move === move)?.luck;
    if (fault) gap = (points(chances[move - 1]) - pointsLost(fault)) / 100 + (luck ?? 0) - chance;
    else if (luck !== undefined) gap /= 2;
    const isDecided = chance === 0 || chance === 1;
    chances.push(isDecided ? chance : clamp(chance + gap, Math.min(chance, 0.01), Math.max(chance, 0.99)));
  });
  return { ...analysis, chances };
}
