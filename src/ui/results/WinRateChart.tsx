import type { JSX } from 'preact';
import type { WinRatePoint } from '../../storage/results';
import { formatDay, formatNumber } from '../format';
import { t } from '../text';

const percent = (share: number): string => formatNumber(share, { style: 'percent' });

/** `series` has two points or more. */
export function WinRateChart({ series }: { series: readonly WinRatePoint[] }): JSX.Element {
  const [first, last] = [series[0], series[series.length - 1]];
  const points = series
    .map(({ winRate }, index) => `${(100 * index) / (series.length - 1)},${100 - 100 * winRate}`)
    .join(' ');
  return (
    <div
      class="rate-chart"
      role="img"
      aria-label={t('results.chart', { from: percent(first.winRate), to: percent(last.winRate) })}
    >
      <div class="scale">
        {[1, 0.5, 0].map((share) => (
          <span key={share}>{percent(share)}</span>
        ))}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="rules" d="M0 0H100M0 50H100M0 100H100" />
        <polygon points={`0,100 ${points} 100,100`} />
        <polyline points={points} />
      </svg>
      <div class="dates">
        <span>{formatDay(first.day)}</span>
        <span>{formatDay(last.day)}</span>
      </div>
    </div>
  );
}
