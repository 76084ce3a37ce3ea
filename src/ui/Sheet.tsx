import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useContext, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './Button';
import './styles/sheet.css';
import { t } from './text';
import { SheetToasts } from './Toast';

interface SheetProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
  /** A page to browse takes the whole height, so that it does not jump as it fills. */
  readonly tall?: boolean;
}

/** A page over the game. The browser's modal dialog holds the focus and gives it back. */
export function Sheet({ title, onClose, children, tall = false }: SheetProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  // A file picker's `cancel` bubbles up to here, and a dialog may also close without one.
  const leave = ({ target }: Event): void => {
    if (target === dialog.current && dialog.current?.isConnected) onClose();
  };
  return (
    <dialog
      ref={dialog}
      class={tall ? 'sheet paper tall' : 'sheet paper'}
      aria-labelledby={titleId}
      onCancel={leave}
      onClose={leave}
      onClick={leave}
    >
      <div class="sheet-head">
        <h2 id={titleId}>{title}</h2>
        <Button look="icon" icon={X} action="close" onClick={onClose}>
          {t('game.close')}
        </Button>
      </div>
      <div class="sheet-body" tabIndex={0} autofocus>
        {children}
      </div>
      {useContext(SheetToasts)}
    </dialog>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="section">
      <h3>{title}</h3>
      {children}
    </section>
  );
}
