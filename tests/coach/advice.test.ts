import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { advise } from '../../src/coach/advice';
import { hint } from '../../src/coach/hint';
import { dealPosition, type Position, seededRandom, shuffled } from '../../src/engine';
import { loadLanguage, say } from '../../src/locales';
import { casualGame } from '../../tools/coach/casual';
import { moves } from '../helpers';
import { sketch } from './sketch';

vi.mock('../../src/coach/hint', { spy: true });
afterEach(() => void vi.resetAllMocks());
beforeAll(() => loadLanguage('fr'));

const heartsAhead = (columns: string) => sketch(columns, '', '6686');

/** What the coach says of a move, if the hints are these. */
function remark(before: Position, move: string, hints: string[], silenced = []) {
  for (const plan of hints) vi.mocked(hint).mockReturnValueOnce({ moves: moves(plan) });
  const advice = advise(before, moves(move)[0], silenced);
  return advice && `${advice.topic}: ${say(advice.message).replaceAll(/\s/g, ' ')}`;
}

const canTurn = sketch('KD|9S/|TH/|QC/|QS/|JC/|JS/|9C', '');
const twinOnWaste = sketch('KD|9S/|TH/|QC/|QS/|/|/|', '9C');
const noKing = sketch('KD|QH/|9S/|TH/|QD/|/|/|');

test.each([
  [canTurn, 'd', '9S>2', 'look-before-drawing: Avant de piocher, regardez bien : le 9 de pique'],
  [twinOnWaste, '9C>2', '9S>2', 'reveal-first: Le 9 de pique pouvait libérer'],
  [noKing, '9S>3', 'd', 'empty-for-king: Aucun Roi en vue pour cette colonne : le 9 de pique'],
  [
    heartsAhead('KD|9H/QD|8S/|/|/|/|/|'),
    '8S>1',
    '9H>f',
    'dont-bury: Le 9 de cœur pouvait monter aux fondations : le 8 de pique l’en empêche.',
  ],
  [heartsAhead('|TS9H/QD|8S/|/|/|/|/|'), '9H>f', '8S>1', 'reveal-first: Le 8 de pique pouvait libérer'],
  [
    heartsAhead('|TS9H/KD|QD/|/|/|/|/|'),
    '9H>f',
    'd',
    'dont-rush-home: Le 9 de cœur monte trop tôt : une carte noire',
  ],
])('remark %#: $1 gets $3', (before, move, plan, expected) => {
  expect(remark(before, move, [plan])).toContain(expected);
});

test('a card that goes home too soon is told which card needs it', () => {
  const before = heartsAhead('|TS9H/QD|8S/|/|/|/|/|');
  expect(remark(before, '9H>f', ['8S>1'], ['reveal-first'])).toContain('le 8 de pique en a besoin');
});

test.each([
  ['turns up a card', canTurn, '9S>2'],
  ['empties a column for a King on face-down cards', sketch('QH|KD/|9S/|TH/|QD/|/|/|'), '9S>3'],
  ['empties a column for a King in the waste', sketch('KD|QH/|9S/|TH/|QD/|/|/|', 'KS'), '9S>3'],
  ['sends a safe card home', sketch('|8S7H/KD|QD/|/|/|/|/|'), '7H>f'],
  ['comes once every card is face up', sketch('|QH/|9S/|TH/|QD/|/|/|'), '9S>3'],
  ['draws when nothing can be turned up', noKing, 'd'],
])('a move that %s does not even ask the hint', (_case, before, move) => {
  expect(remark(before, move, [])).toBeUndefined();
  expect(hint).not.toHaveBeenCalled();
});

test.each([
  ['begins the plan', canTurn, 'd', ['d d d 7H>f', '9S>2']],
  ['comes later in the plan', noKing, '9S>3', ['d 9S>3 KS>2']],
  [
    'is the hint once a safe card is home',
    sketch('KD|QH/|9S/|TH/|8S7H/|/|/|'),
    '9S>3',
    ['7H>f', '9S>3 d KS>2'],
  ],
  ['passes over a move that the hint passes over too', twinOnWaste, '9C>2', ['d KS>5']],
])('nothing is said of a move that %s', (_case, before, move, hints) => {
  expect(remark(before, move, hints)).toBeUndefined();
});

test('a silenced topic costs no hint', () => {
  expect(remark(canTurn, 'd', [], ['look-before-drawing'])).toBeUndefined();
  expect(hint).not.toHaveBeenCalled();
});

describe.each([1, 3] as const)('in casual games of draw %i', (draw) => {
  function reshuffled(before: Position): Position {
    const hidden = shuffled(
      before.columns.flatMap(({ down }) => down),
      seededRandom(1),
    );
    return {
      ...before,
      columns: before.columns.map(({ down, up }) => ({ down: hidden.splice(0, down.length), up })),
    };
  }

  test('remarks name cards on show, ignore the face-down ones, and spare the hint', () => {
    let count = 0;
    for (let deal = 1; deal <= 4; deal++) {
      const said = [];
      casualGame(dealPosition(deal, draw), deal, (before, move) => {
        const advice = advise(before, move, said);
        expect(advise(reshuffled(before), move, said)).toEqual(advice);
        if (!advice) return;
        const onShow = [...before.columns.flatMap(({ up }) => up), ...before.waste.slice(-2)];
        expect(onShow).toEqual(expect.arrayContaining(advice.cards));
        expect(advise(before, hint(before).moves[0], [])).toBeUndefined();
        said.push(advice.topic);
        count++;
      });
    }
    expect(count).toBeGreaterThan(3);
  });
});
