import { expect, test, vi } from 'vitest';
import { hint } from '../../src/coach/hint';
import { fairAlternative } from '../../src/coach/review/fault';
import { moves } from '../helpers';
import { sketch } from './sketch';

vi.mock('../../src/coach/hint');

const hintOf = (plan: string) => ({ moves: moves(plan), principle: 'split-a-run' });

const twins = 'KD|9S/KCKS|9C/|TH/|/|/|/|';
const nineCanGoHome = sketch('|TS9H/QD|8S/|/|/|/|/|', '', '6686');

test.each([
  ['look-before-drawing', sketch(twins), 'd', '9C>3'],
  ['deepest-column', sketch(twins), '9S>3', '9C>3'],
  ['split-a-run', sketch(twins), '9C>3', '9S>3'],
  ['dont-bury', nineCanGoHome, '8S>1', '9H>f'],
  ['dont-rush-home', nineCanGoHome, '9H>f', '8S>1'],
  ['empty-for-king', sketch('KD|9C/|9S/|TH/|QS/|/|/|'), '9S>3', '9C>3'],
  ['reveal-first', sketch('KD|9C/|TH/|KS/|/|/|/|', '9S'), '9S>2', '9C>2'],
  ['draw-with-purpose', sketch('KD|QC/|TH/|8D/|/|/|/|', '9S'), '9S>2', 'd 7C>3'],
])('the lesson is %s for fault %#', (lesson, before, played, plan) => {
  vi.mocked(hint).mockReturnValue(hintOf(plan));
  expect(fairAlternative(before, moves(played))).toMatchObject({ lesson, plan: moves(plan) });
});

test('a hint that sends a safe card home, then plays the same move, is no alternative', () => {
  vi.mocked(hint).mockReturnValueOnce(hintOf('7H>f')).mockReturnValue(hintOf('9S>3'));
  expect(fairAlternative(sketch('KD|9S/KCKS|9C/|TH/|8S7H/|/|/|'), moves('9S>3'))).toBeUndefined();
});
