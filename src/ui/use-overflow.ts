import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** While a box has more than it shows, the keyboard can reach it, and `data-more` says that some is still below. */
export function useOverflow(box: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    const update = (): void => {
      const hidden = element.scrollHeight - element.clientHeight;
      element.toggleAttribute('data-more', hidden - element.scrollTop > 2);
      if (hidden > 0) element.tabIndex = 0;
      else element.removeAttribute('tabindex');
    };
    const observer = new ResizeObserver(update);
    for (const watched of [element, ...element.children]) observer.observe(watched);
    element.addEventListener('scroll', update);
    return () => observer.disconnect();
  }, []);
}
