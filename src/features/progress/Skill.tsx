import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { FIGURES } from '../../coach/method/card';
import { FITTED } from '../../coach/skill/estimate';
import type { DrawCount } from '../../engine';
import { skillNow, skillTrend } from '../../player/skill';
import type { Tally } from '../../storage/results';
import { formatPercent, formatShare } from '../../ui/format';
import { Plaque } from '../../ui/Salon';
import { t } from '../../ui/text';
import './skill.css';
import { Trend } from './Trend';

interface Props {
  readonly tallies: readonly Tally[];
  readonly draw: DrawCount;
  /** What to say if there is no figure. While recent games are being read, there is none. */
  readonly state: 'reading' | 'failed' | 'soon';
}

/** Stands for the figure in its sentence, which each language writes whole. */
const SLOT = '\u0000';

/** The skill figure, over time, between casual play and the Method. */
export function Skill({ tallies, draw, state }: Props): JSX.Element {
  const [skill, trend] = useMemo(
    () => [skillNow(tallies, draw), skillTrend(tallies, draw)] as const,
    [tallies, draw],
  );
  if (!skill || state === 'reading')
    return (
      <Plaque look="inlay" wide title={t('results.skill.title')}>
        <p class="note centred" role="status">
          {t(`results.skill.${state}`)}
        </p>
      </Plaque>
    );
  const { share, low, high, games, isProvisional } = skill;
  const [before, after] = t('results.skill.figure', { share: SLOT }).split(SLOT);
  const marks = [
    {
      value: 100 * FITTED[draw].casual,
      label: t('results.skill.casual', { share: formatShare(FITTED[draw].casual) }),
    },
    {
      value: 100 * FIGURES[draw].wins.share,
      label: t('results.skill.method', { share: formatShare(FIGURES[draw].wins.share) }),
    },
  ];
  const points = trend.length > 0 ? trend : [{ value: 100 * share }];
  const top = Math.min(
    100,
    20 * Math.ceil(Math.max(marks[1].value + 8, ...points.map(({ value }) => value)) / 20),
  );
  return (
    <Plaque look="inlay" wide>
      <div class="skill">
        <div class="skill-words">
          <h3>
            {before}
            <b class="numeral" data-skill={Math.round(100 * share)}>
              {formatShare(share)}
            </b>
            {after}
          </h3>
          {isProvisional && <p class="caption">{t('results.skill.provisional')}</p>}
          <p class="note">
            {t('results.skill.about', { count: games, low: formatShare(low), high: formatShare(high) })}
          </p>
        </div>
        <Trend
          points={points}
          range={[0, top]}
          marks={marks}
          format={formatPercent}
          describe={(ends) => [t('results.skill.chart', ends), ...marks.map(({ label }) => label)].join(' ')}
        />
      </div>
    </Plaque>
  );
}
