import { GraduationCap, Puzzle } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { FIGURES, RULE_IDS, type RuleId, TEACHING } from '../../coach/method/card';
import type { DrawCount } from '../../engine';
import { useServices } from '../../shell/services';
import { Button } from '../../ui/Button';
import { t } from '../../ui/text';
import { RulePicture } from './RulePicture';

interface Props {
  readonly rule: RuleId;
  readonly draw: DrawCount;
  /** The page was opened for this one. */
  readonly isWanted: boolean;
}

function Worth({ rule, draw }: Omit<Props, 'isWanted'>): JSX.Element {
  const points = Math.round(100 * FIGURES[draw].worth[rule]!.share);
  return (
    <p class="rule-worth">
      <b>{points < 1 ? '< 1' : `+${points}`}</b> {t('method.worth', { count: Math.max(1, points) })}
    </p>
  );
}

export function RuleRow({ rule, draw, isWanted }: Props): JSX.Element {
  const { router } = useServices();
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (!isWanted) return;
    row.current?.focus({ preventScroll: true });
    row.current?.scrollIntoView({ block: 'center' });
  }, [isWanted]);
  return (
    <li ref={row} class={isWanted ? 'rule-row wanted' : 'rule-row'} data-rule={rule} tabIndex={-1}>
      <h3>
        <span class="token earned">{RULE_IDS[draw].indexOf(rule) + 1}</span> {t(`method.rules.${rule}.name`)}
      </h3>
      <RulePicture rule={rule} />
      <p class="rule-text">{t(`method.rules.${rule}.text`)}</p>
      <Worth rule={rule} draw={draw} />
      <div class="rule-foot">
        <details>
          <summary>{t('method.details')}</summary>
          <p>{t(`method.rules.${rule}.how`)}</p>
        </details>
        <div class="rule-ways">
          <Button
            look="link"
            icon={GraduationCap}
            action="lesson"
            onClick={() => router.go('lesson', TEACHING[rule])}
          >
            {t('method.lesson')}
          </Button>
          <Button look="link" icon={Puzzle} action="train" onClick={() => router.go('puzzlesOf', rule, draw)}>
            {t('method.puzzles')}
          </Button>
        </div>
      </div>
    </li>
  );
}
