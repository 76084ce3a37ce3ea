import type { ComponentChildren, JSX } from 'preact';
import type { Text } from '../locales';
import './styles/remark.css';
import { Say, t } from './text';

/**
 * The coach speaks unasked, so it takes the heading's place: a bubble would move cards under the finger.
 * A phone on its side has no such place, and there it is a low bubble.
 */
export function Remark({ text, children }: { text: Text; children: ComponentChildren }): JSX.Element {
  return (
    <div class="remark paper" data-overlay="coach">
      <p>
        <b class="eyebrow">{t('help.coach.label')}</b> <Say text={text} />
      </p>
      <div aria-live="off">{children}</div>
    </div>
  );
}
