import type { ReadonlySignal, Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Rect } from '../view/rect';

interface MeasuredProps {
  readonly class: string;
  readonly into: Signal<Rect | undefined>;
  readonly style?: ReadonlySignal<string>;
  readonly live?: boolean;
  readonly children?: ComponentChildren;
}

/** Reports its box, so that CSS alone decides how much room the cards have. */
export function Measured({ class: name, into, style, live, children }: MeasuredProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const measure = (): void => {
    if (!box.current) return;
    const { x, y, width, height } = box.current.getBoundingClientRect();
    const rect = { x, y, width, height };
    if (JSON.stringify(rect) !== JSON.stringify(into.peek())) into.value = rect;
  };
  useLayoutEffect(measure);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    // It can move without changing size, when the page or a neighbour does.
    for (const element of [document.body, ...(box.current?.parentElement?.children ?? [])])
      observer.observe(element);
    // A resize is only told at the next frame, and cards would be a frame late in making room.
    const changes = new MutationObserver(measure);
    if (live && box.current)
      changes.observe(box.current, { childList: true, subtree: true, characterData: true });
    return () => [observer, changes].forEach((watcher) => watcher.disconnect());
  }, []);
  return (
    <div ref={box} class={name} style={style} aria-live={live ? 'polite' : undefined}>
      {children}
    </div>
  );
}
