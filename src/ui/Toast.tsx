import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Text } from '../locales';
import { Button } from './Button';
import { Say, t } from './text';

interface ToastProps {
  readonly kind: 'refusal' | 'error';
  readonly texts: readonly Text[];
  /** Without it, the toast leaves by itself. */
  readonly onClose?: () => void;
}

export function Toast({ kind, texts, onClose }: ToastProps): JSX.Element {
  return (
    <div class="toast paper" data-overlay={kind}>
      <p>
        {texts.map((text) => (
          <span key={text.key}>
            <Say text={text} />{' '}
          </span>
        ))}
      </p>
      {onClose && (
        <Button look="icon" icon={X} action="dismiss" onClick={onClose}>
          {t('game.close')}
        </Button>
      )}
    </div>
  );
}
