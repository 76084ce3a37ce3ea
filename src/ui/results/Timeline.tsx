import type { JSX } from 'preact';
import type { Review } from '../../coach/review';
import { faceDownCount, homeCount, type Position } from '../../engine';
import '../styles/results.css';
import { t } from '../text';

type Bounds = Pick<Review, 'winnableUntil' | 'lostFrom'>;
type Standing = 'winnable' | 'undecided' | 'lost';

export function standingAt(bounds: Bounds | undefined, moves: number): Standing {
  if (bounds && moves <= bounds.winnableUntil) return 'winnable';
  return bounds && moves >= bounds.lostFrom ? 'lost' : 'undecided';
}

interface TimelineProps {
  /** After no move, one move, and so on. */
  readonly positions: readonly Position[];
  readonly bounds?: Bounds;
  readonly at: number;
  readonly onSeek: (moves: number) => void;
}

/** The game as a chart, which is also the slider that goes through it. */
export function Timeline({ positions, bounds, at, onSeek }: TimelineProps): JSX.Element {
  const last = positions.length - 1;
  const percent = (moves: number): number => (100 * Math.max(0, Math.min(last, moves))) / Math.max(1, last);
  const turned = positions.map((position) => faceDownCount(positions[0]) - faceDownCount(position));
  const home = positions.map(homeCount);
  const top = [...turned, ...home].reduce((most, count) => Math.max(most, count), 1);
  const line = (counts: readonly number[]): string =>
    counts.map((count, moves) => `${percent(moves)},${92 - (84 * count) / top}`).join(' ');
  const { winnableUntil = -1, lostFrom = Infinity } = bounds ?? {};
  const lostAt = lostFrom > last ? 100 : percent(lostFrom - 0.5);
  const winnableTo = winnableUntil >= last ? 100 : percent(winnableUntil + 0.5);
  return (
    <div class="timeline" aria-live="off">
      <div class="plot">
        <span class="winnable" style={{ width: `${winnableTo}%` }} />
        <span class="lost" style={{ left: `${lostAt}%` }} />
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polyline class="turned" points={line(turned)} />
          <polyline class="home" points={line(home)} />
        </svg>
        <span class="cursor" style={{ left: `${percent(at)}%` }} />
        <input
          type="range"
          min={0}
          max={last}
          value={at}
          aria-label={t('review.timeline')}
          aria-valuetext={t('review.at', {
            number: at,
            standing: t(`review.standing.${standingAt(bounds, at)}`),
          })}
          onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
        />
        <span class="focus" />
      </div>
      <p class="legend" aria-hidden="true">
        <span class="turned">{t('review.legend.turned')}</span>
        <span class="home">{t('review.legend.home')}</span>
        {winnableTo > 0 && <span class="winnable">{t('review.standing.winnable')}</span>}
        {lostAt < 100 && <span class="lost">{t('review.standing.lost')}</span>}
        {bounds && lostAt > winnableTo && <span class="undecided">{t('review.standing.undecided')}</span>}
      </p>
    </div>
  );
}
