import { Printer } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FIGURES, RULE_IDS, type RuleId } from '../../coach/method/card';
import { FITTED } from '../../coach/skill/estimate';
import { DRAW_COUNTS, type DrawCount } from '../../engine';
import { useServices } from '../../shell/services';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/fields';
import { formatShare } from '../../ui/format';
import { Salon } from '../../ui/Salon';
import { t } from '../../ui/text';
import './method.css';
import './print.css';
import { RuleRow } from './RuleRow';

const TERMS = {
  1: ['words.plan', 'words.stock', 'words.twin'],
  3: ['words.plan', 'words.stock', 'words.packet', 'words.twin'],
} as const;

/** With these, the page says all that the program does. */
const FINE_PRINT = {
  1: ['notes.order', 'notes.moves', 'notes.choice', 'notes.noPlan', 'notes.ties'],
  3: ['notes.order', 'notes.moves', 'notes.reach', 'notes.choice', 'notes.noPlan', 'notes.ties'],
} as const;

type Note = (typeof TERMS | typeof FINE_PRINT)[DrawCount][number];

function Notes({ notes }: { notes: readonly Note[] }): JSX.Element {
  return (
    <dl class="method-notes">
      {notes.map((note) => (
        <div key={note}>
          <dt>{t(`method.${note}.name`)}</dt> <dd>{t(`method.${note}.text`)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Sight({ draw }: { draw: DrawCount }): JSX.Element {
  const { bySight, wins } = FIGURES[draw];
  return (
    <section class="method-sight">
      <h3>{t('method.sight.title')}</h3>
      <ul>
        {[...bySight, wins].map(({ share }, at) => (
          <li key={at} style={{ '--share': share }}>
            {at < bySight.length ? t('method.sight.moves', { count: at + 1 }) : t('method.sight.all')}{' '}
            <span aria-hidden="true" /> <b>{formatShare(share)}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function MethodPage({ wanted, firstDraw }: { wanted?: RuleId; firstDraw: DrawCount }): JSX.Element {
  const { navigation } = useServices();
  const [draw, setDraw] = useState(firstDraw);
  const { deals, fewerDeals, wins } = FIGURES[draw];
  const printer = (
    <Button look="icon" icon={Printer} action="print" onClick={() => print()}>
      {t('method.print')}
    </Button>
  );
  return (
    <Salon title={t('method.title')} onClose={navigation.back} aside={printer}>
      <article class="method plaque framed paper">
        <header>
          <p class="method-name">
            {t('game.title')} · {t('method.title')} · {t('method.draw', { draw })}
          </p>
          <p class="method-wins">
            <b class="numeral">{formatShare(wins.share)}</b>{' '}
            {t('method.wins', { rules: RULE_IDS[draw].length, casual: formatShare(FITTED[draw].casual) })}
          </p>
          <Choice
            label={t('method.drawLabel')}
            value={draw}
            options={DRAW_COUNTS.map((value) => ({ value, label: t('method.draw', { draw: value }) }))}
            onChange={setDraw}
          />
          <p class="motto">{t('method.lead', { last: RULE_IDS[draw].indexOf('plan') + 1 })}</p>
        </header>
        <div class="method-rules">
          <ol>
            {RULE_IDS[draw].map((rule) => (
              <RuleRow key={rule} rule={rule} draw={draw} isWanted={rule === wanted} />
            ))}
          </ol>
          <Sight draw={draw} />
        </div>
        <Notes notes={TERMS[draw]} />
        <details>
          <summary>{t('method.finePrint')}</summary>
          <Notes notes={FINE_PRINT[draw]} />
        </details>
        <p class="note">{t('method.measured', { deals, fewerDeals })}</p>
      </article>
    </Salon>
  );
}
