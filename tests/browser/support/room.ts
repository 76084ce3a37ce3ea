import type { Page } from '@playwright/test';
import { frames } from './inspect';

export interface Screen {
  readonly width: number;
  readonly height: number;
  readonly insets: Record<'top' | 'right' | 'bottom' | 'left', number>;
  /** In per cent. */
  readonly text: number;
}

const NONE = { top: 0, right: 0, bottom: 0, left: 0 };
const UPRIGHT = { ...NONE, top: 44, bottom: 34 };
const SIDEWAYS = { ...NONE, left: 44, right: 44, bottom: 21 };

const plain = (width: number, height: number): Screen => ({ width, height, insets: NONE, text: 100 });
/** With a notch, and doubled text. */
const cramped = (width: number, height: number): Screen => ({
  width,
  height,
  insets: width > height ? SIDEWAYS : UPRIGHT,
  text: 200,
});

export const TIGHTEST = [cramped(320, 568), plain(375, 553), plain(568, 320)];

export const SCREENS = [
  ...TIGHTEST,
  ...[
    plain(320, 568),
    plain(390, 844),
    plain(667, 375),
    cramped(568, 320),
    plain(768, 1024),
    plain(1280, 720),
  ],
];

export const nameOf = ({ width, height, text }: Screen) => `${width}x${height}-${text}`;

/** Gives a way to turn the page into another screen, which is far quicker than loading it again. */
export async function screenSwitch(page: Page) {
  const devTools = await page.context().newCDPSession(page);
  return async ({ width, height, insets, text }: Screen) => {
    await page.setViewportSize({ width, height });
    await devTools.send('Emulation.setSafeAreaInsetsOverride', { insets });
    await page.evaluate((size) => void (document.documentElement.style.fontSize = `${size}%`), text);
    await frames(page, 4);
  };
}

/** Runs in the page. All that is wrong with the way cards, panels and buttons share the screen. */
export function layoutFaults({ insets, text }: Screen): string[] {
  const LEAST_STRIP = 14;
  const LEAST_TARGET = 43.5;
  const faults: string[] = [];
  // A list beside the table scrolls, and is only there under a mouse.
  const all = (selector: string) =>
    [...document.querySelectorAll<HTMLElement>(selector)].filter(
      (found) => found.offsetWidth > 0 && !found.closest('.side li'),
    );
  const box = (element: Element) => element.getBoundingClientRect();
  const name = ({ dataset, className, textContent }: HTMLElement) =>
    dataset.card ?? dataset.pile ?? dataset.action ?? dataset.overlay ?? (className || textContent);
  const meet = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
  const within = (inner: DOMRect, outer: DOMRect) =>
    inner.left > outer.left - 1 &&
    inner.right < outer.right + 1 &&
    inner.top > outer.top - 1 &&
    inner.bottom < outer.bottom + 1;
  const wordsOf = (element: Element) => {
    // The name of a card that is drawn is only there to be read aloud.
    const names = [...element.querySelectorAll<HTMLElement>('.chip .unseen')];
    for (const each of names) each.style.display = 'none';
    const range = document.createRange();
    range.selectNodeContents(element);
    const words = range.getBoundingClientRect();
    for (const each of names) each.style.display = '';
    return words;
  };
  /** What has scrolled out of a bubble covers nothing. */
  const inSight = (element: Element) => {
    const [own, frame] = [box(element), box(element.closest('.bubble-body') ?? element)];
    const top = Math.max(own.top, frame.top);
    return new DOMRect(own.left, top, own.width, Math.max(0, Math.min(own.bottom, frame.bottom) - top));
  };
  const apart = (some: string, others: string) => {
    for (const one of all(some))
      for (const other of all(others))
        if (!one.contains(other) && !other.contains(one) && meet(inSight(one), inSight(other)))
          faults.push(`${name(one)} covers ${name(other)}`);
  };

  for (const card of all('[data-card]'))
    if (Math.min(box(card).height, box(card).width) < LEAST_STRIP)
      faults.push(`${name(card)} shows ${box(card).height.toFixed(1)} px`);

  apart(
    '[data-overlay], .tray, .side, .toolbar, .tools, .titles, .heading .figures',
    '[data-pile], .stock-count',
  );
  apart('[data-overlay]', '.toolbar, [data-action=close], [data-action=dismiss]');
  apart('.bubble', '.titles, .heading .figures, .toast');
  apart('.titles', '.heading .figures');
  apart('button', 'button');

  const { top, right, bottom, left } = insets;
  const safe = new DOMRect(left, top, innerWidth - left - right, innerHeight - top - bottom);
  for (const part of all('[data-pile], [data-overlay], .tray, button, .titles'))
    if (!part.closest('.bubble-body') && !within(box(part), safe))
      faults.push(`${name(part)} is out of the safe area`);

  for (const button of all('button')) {
    const [label, panel] = [button.querySelector('.label'), button.closest('.bubble:not(.folded), .toolbar')];
    if (Math.min(box(button).width, box(button).height) < LEAST_TARGET)
      faults.push(`${name(button)} is small`);
    if (label && !within(wordsOf(label), box(button))) faults.push(`${name(button)} spills its label`);
    if (panel && !button.closest('.bubble-body') && !within(box(button), box(panel)))
      faults.push(`${name(button)} leaves its panel`);
  }
  for (const words of all('.bubble-body, .tray, [data-action=moment], .toast p, .remark p, .titles > *'))
    if (words.scrollWidth > words.clientWidth + 1) faults.push(`${name(words)} is cut at the side`);
  for (const body of all('.bubble-body'))
    if (body.clientHeight < 1.3 * parseFloat(getComputedStyle(body).fontSize))
      faults.push('no line can be read');
  for (const body of all('.bubble-body'))
    if (text === 100 && body.querySelector('.rule-link') && body.scrollHeight > body.clientHeight + 2)
      faults.push('the reason or its rule is cut');
  return faults;
}
