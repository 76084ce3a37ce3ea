/**
 * An element that leaves the page would take the keyboard's focus away with it: this hands it to the nearest in
 * meaning. A card leaves it to its pile, a button to the one that does the same, or else to the table.
 */
export function keepFocus(root: HTMLElement): void {
  let last: HTMLElement | undefined;
  let lastPile = 'stock';
  let pointing = false;

  function heirOf({ dataset: { card, action } }: HTMLElement): HTMLElement | undefined {
    const front = [...root.querySelectorAll('dialog[open]')].at(-1) ?? root;
    const buttons = card ? [] : [`[data-action="${action}"]:enabled`, '.dock .primary:enabled'];
    return [...buttons, `[data-pile=${lastPile}]`, '.sheet-body, .screen']
      .flatMap((selector) => front.querySelector<HTMLElement>(selector) ?? [])
      .at(0);
  }

  addEventListener('pointerdown', () => (pointing = true), true);
  addEventListener('keydown', () => (pointing = false), true);
  root.addEventListener('focusin', ({ target }) => {
    last = target as HTMLElement;
    lastPile = last.closest<HTMLElement>('[data-pile]')?.dataset.pile ?? lastPile;
  });
  new MutationObserver(() => {
    if (!last || last.isConnected) return;
    const gone = last;
    last = undefined;
    if (!pointing && document.activeElement === document.body) heirOf(gone)?.focus();
  }).observe(root, { childList: true, subtree: true });
}
