import type { JSX } from 'preact';
import { t } from './text';

/** The sign of a wait whose length is not known. */
export function Busy(): JSX.Element {
  return (
    <div class="toast paper" data-overlay="busy">
      <p class="busy">
        <span role="progressbar" aria-busy="true" aria-label={t('game.busy')} />
        {t('game.busy')}
      </p>
    </div>
  );
}
