import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Dialog {
  readonly ref: RefObject<HTMLDialogElement | null>;
  /** For the events by which a dialog asks to close. */
  readonly leave: (event: Event) => void;
}

/** The browser's modal dialog holds the focus and gives it back. */
export function useDialog(onClose: () => void): Dialog {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  // A file picker's `cancel` bubbles up to here, and a dialog may also close without one.
  const leave = ({ target }: Event): void => {
    if (target === ref.current && ref.current?.isConnected) onClose();
  };
  return { ref, leave };
}
