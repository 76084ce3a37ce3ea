import type { Locator, Page } from '@playwright/test';
import { after, type DrawCount } from '../../../src/engine';
import { moves, position } from '../../helpers';
import type { Player } from './player';
import { expect } from './test';

/** Still, and just wide enough to show every button, for the tests whose subject is not motion. */
export const QUICK = {
  viewport: { width: 600, height: 760 },
  contextOptions: { reducedMotion: 'reduce' },
} as const;

/** The only progress is to move QC, and nothing can lose. */
export const ONE_WAY = 'F=TKTT T=KSQSKCJHJSJC|QC/|KH/|/|/|/|/| S=QH W=';
/** QC>5 wins. QS>5 loses, and is not blocked yet. */
export const TRAP = 'F=6988 T=|/|KSQHJSTH9C/|JHTS9H8C/|/|KH/|/TDKC7CKD|QCJDTC S=9SQD W=JCQS';

/** Deal 518, some way in. `5D>f` keeps the 4 of diamonds from coming down, which is a blunder. */
export const HASTY =
  'F=A40A T=|JC/8S|2H/8DKH|5C/TH4HKC|7S/TCTSAHQD|7C/5S3CTD6H2S|5H4S/9DJS3H6DJD9S|QSJH S=KD6C4C7HQC2C W=3S7D6SQH8H9CKS9H8C5D';

/** Two Queens for one King, on column 3. `winner` wins and the other blocks, and nothing in sight tells which. */
export function twoQueens(winner: string) {
  const [first, second] = winner === 'QC' ? ['KCJHJSJC', 'KSKDQDQH'] : ['KSKDQDQH', 'KCJHJSJC'];
  return `F=TJTT T=${first}|QC/${second}|QS/|KH/|/|/|/| S= W=`;
}

export const positionAfter = (start: string, line = '', draw: DrawCount = 1) =>
  after(position(start, draw), moves(line));

/** The number above a label, in the heading or in a sheet. */
export const figure = (scope: Page | Locator, label: RegExp) =>
  scope.locator('.figure span').filter({ hasText: label }).locator('..').locator('b');

export const moveCount = ({ page }: Player) => figure(page, /^coups?$/);

export const sheet = ({ page }: Player) => page.getByRole('dialog');

export async function openFromMenu(player: Player, action: string) {
  await player.action('menu').click();
  await player.action(action).click();
}

export async function toggle(player: Player, label: string) {
  await openFromMenu(player, 'settings');
  await player.page.getByRole('switch', { name: label }).click();
  await player.action('close').click();
  await player.action('play').click();
  await expect(player.html).toHaveAttribute('data-scene', 'table');
}

export async function winLastCard(player: Player) {
  await player.action('finish').click();
  await expect(player.html).toHaveAttribute('data-scene', 'win');
}

export async function giveUp(player: Player) {
  await player.action('new').click();
  await expect(player.overlay('notice')).toContainText('quitté');
}

/** Reads the statistics from the menu, and stays there. */
export async function expectTotals(player: Player, games: number, wins: number) {
  await openFromMenu(player, 'stats');
  if (games === 0) return expect(sheet(player).locator('.promises')).toBeVisible();
  await expect(figure(sheet(player), /^parties?$/)).toHaveText(String(games));
  await expect(figure(sheet(player), /^victoires?$/)).toHaveText(String(wins));
}

/** The cards drawn in a bubble's text, by name. */
export const namedCards = (bubble: Locator) => bubble.locator('.chip .unseen');
