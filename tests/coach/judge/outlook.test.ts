import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { hint } from '../../../src/coach/hint';
import { analyse } from '../../../src/coach/judge';
import { bestPlan } from '../../../src/coach/judge/choice';
import { JUDGE_EDITION } from '../../../src/coach/judge/edition';
import { expertFor } from '../../../src/coach/judge/expert';
import { knowledgeOf } from '../../../src/coach/judge/search/knowledge';
import { lineOf } from '../../../src/coach/judge/search/line';
import { turningMoves } from '../../../src/coach/patterns';
import { after, dealPosition, formatMoves, type Position, seededRandom } from '../../../src/engine';
import { casualGame } from '../../../src/coach/players/casual';
import { networkWins, trueCost } from '../../../tools/coach/referee';
import { position } from '../../helpers';

/** What the network alone would play. */
function atAGlance(start: Position) {
  const { glance } = expertFor(start);
  const knowledge = knowledgeOf(start);
  const chance = glance.at(knowledge);
  const at = glance.planner.plans[glance.best];
  return { chance, steps: glance.planner.steps(at) };
}

test.each([
  [
    1,
    'F=3204 T=|KDQC/|KSQDJS/TH|9C8D7C6H5C4H/TD|5S/|KHQSJHTC9D8S7D6S/5DAH9HTS|8C7H/|KCQHJC S=JD9S2H6C8H3D W=4D7S6D3H5H4C',
    '5S>f',
  ],
  [
    3,
    'F=0A33 T=|KHQCJDTS9H8C7D6S/|4S3D2C/|KSQDJSTH9C8H7S6D5C4H/|4D3C/|KCQH/|KDQS/5S7C8D5H|TC S=9S4C6H8S7HJH9DJC6CTD5D W=AC2D',
    'd d d d 5D>1',
  ],
  [
    3,
    'F=0202 T=|QHJCTH9C8H7S6D5C4H3C2H/|KHQSJHTS9D8C7H6S5D/|KSQD/|4C/JD|7C/JS6C|QC/5H9S7D|TC S=KC2CAC4D9H8D8SKD3SAH6H3HTD4S W=5S3D',
    '3D>f',
  ],
] as const)(
  'the look-ahead overrules the network, and play-outs agree: draw %i, %s',
  (draw, text, expected) => {
    const start = position(text, draw);
    const hasty = atAGlance(start);
    expect(formatMoves(hint(start).moves)).toBe(expected);
    expect(formatMoves([...lineOf(start, hasty.steps)]).startsWith(expected)).toBe(false);
    const [deep, shallow] = [bestPlan(start), [...lineOf(start, hasty.steps)]];
    expect(trueCost(start, shallow, deep, 100, seededRandom(1), networkWins)).toBeGreaterThan(0.08);
  },
);

test('the opening of deal 3523315938 turns up the cards that it can before it draws', () => {
  let before = dealPosition(3523315938, 1);
  let needlessDraws = 0;
  for (let count = 0; count < 12; count++) {
    const { moves } = hint(before);
    if (turningMoves(before).length > 0) needlessDraws += moves.filter(({ type }) => type === 'draw').length;
    before = after(before, moves);
  }
  expect(needlessDraws).toBe(0);
});

// Stored analyses are trusted for as long as the edition stays. When this fails, raise it, then copy the new fingerprint.
test('the judge answers as its edition did', () => {
  const analyses = ([1, 3] as const).map((draw) =>
    analyse(dealPosition(6, draw), casualGame(dealPosition(6, draw), 6)),
  );
  const fingerprint = createHash('sha256').update(JSON.stringify(analyses)).digest('hex').slice(0, 12);
  expect([JUDGE_EDITION, fingerprint]).toEqual([4, '6fa5e314fedc']);
});
