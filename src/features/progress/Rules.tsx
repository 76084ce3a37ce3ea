import type { JSX } from 'preact';
import { themesOfRule } from '../../coach/themes';
import type { DrawCount } from '../../engine';
import { type Keeping, keepingOf, timesKept } from '../../player/keeping';
import { costliestRule, masteryOf, SHARE_TO_MASTER } from '../../player/mastery';
import { readGames, RECENT_GAMES } from '../../player/readings';
import { useServices } from '../../shell/services';
import type { Tally } from '../../storage/results';
import { Button } from '../../ui/Button';
import { formatPercent } from '../../ui/format';
import { Progress } from '../../ui/Progress';
import { Plaque } from '../../ui/Salon';
import { t } from '../../ui/text';

/** One or two games say more of their deals than of what a habit costs. */
const COSTED_FROM = 3;

const costOf = ({ cost }: Keeping): number => Math.round(100 * cost);

const keptInWords = (keeping: Keeping): string =>
  keeping.met === 0 ? t('results.rules.notMet') : t('results.rules.kept', timesKept(keeping));

function Row({
  keeping,
  draw,
  number,
  isCostliest,
  isMastered,
  showsCost,
}: {
  keeping: Keeping;
  draw: DrawCount;
  number: number;
  isCostliest: boolean;
  /** The course judges that on the latest games alone. */
  isMastered: boolean;
  showsCost: boolean;
}): JSX.Element {
  const { router } = useServices();
  const { rule, met, kept } = keeping;
  const name = t(`method.rules.${rule}.name`);
  const isMended = isMastered && kept / met < SHARE_TO_MASTER;
  const theme = isCostliest ? (themesOfRule(rule).at(0) ?? rule) : undefined;
  return (
    <li data-rule={rule} data-habit={theme}>
      <button type="button" class="button kept-rule" onClick={() => router.go('method', rule, draw)}>
        <span class={isMastered ? 'token earned' : 'token'} aria-hidden="true">
          {number}
        </span>
        <span class="label">
          {name}{' '}
          <small>
            {keptInWords(keeping)}
            {isMended && ` · ${t('results.rules.mastered')}`}
          </small>
          {met > 0 && (
            <span aria-hidden="true">
              <Progress share={kept / met} label={name} />
            </span>
          )}
        </span>{' '}
        <span class="rule-cost">
          {showsCost && costOf(keeping) > 0 && (
            <>
              <b>−{formatPercent(costOf(keeping))}</b> <small>{t('results.rules.cost')}</small>
            </>
          )}
        </span>
      </button>
      {isCostliest && (
        <Button look="primary" action="train" onClick={() => router.go('puzzlesOf', rule, draw)}>
          {t('results.rules.train')}
        </Button>
      )}
    </li>
  );
}

/** Each rule of the Method: how often the player keeps it, and what breaking it costs them. */
export function Rules({ tallies, draw }: { tallies: readonly Tally[]; draw: DrawCount }): JSX.Element | null {
  const today = useServices().clock.today();
  const rules = keepingOf(tallies, draw);
  if (rules.every(({ met }) => met === 0)) return null;
  const costliest = costliestRule(tallies, draw, today);
  const games = Math.min(readGames(tallies, draw).length, RECENT_GAMES);
  const showsCost = games >= COSTED_FROM;
  return (
    <Plaque wide title={t('results.rules.title')}>
      <ol class="kept-rules">
        {rules.map((keeping, at) => (
          <Row
            key={keeping.rule}
            keeping={keeping}
            draw={draw}
            number={at + 1}
            showsCost={showsCost}
            isCostliest={keeping.rule === costliest && costOf(keeping) > 0}
            isMastered={masteryOf(tallies, keeping.rule, draw, today).state === 'mastered'}
          />
        ))}
      </ol>
      <p class="note">
        {t('results.rules.over', { count: games })}{' '}
        {t(showsCost ? 'results.rules.costAbout' : 'results.rules.costSoon')}
      </p>
    </Plaque>
  );
}
