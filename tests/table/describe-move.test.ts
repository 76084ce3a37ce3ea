import { beforeAll, expect, test } from 'vitest';
import { describeBetter, putsOffReveal } from '../../src/table/describe-move';
import { loadLanguage, say } from '../../src/locales';
import { card, moves, position } from '../helpers';

beforeAll(() => loadLanguage('fr'));

const TABLE = position('F=TTTT T=JD|QS/|KH/|JC/|KC/|QD/|/| S=JHQCQHJSKD W=KS');
const REASON = {
  key: 'hint.reason.reveal',
  values: { action: 'onto', card: card('QS'), target: card('KH') },
} as const;
const REVEAL = 'Posez la Dame de pique sur le Roi de cœur : vous retournez une carte cachée.';

test.each([
  ['QS>2', REASON, REVEAL],
  ['JC>f QS>2', REASON, `Commencez par monter le Valet de trèfle. ${REVEAL}`],
  ['d JH>f QS>2', REASON, `Commencez par piocher, pour monter le Valet de cœur. ${REVEAL}`],
  ['QS>2', undefined, 'À la place, on pouvait poser la Dame de pique sur le Roi de cœur.'],
  ['d JH>f', undefined, 'À la place, on pouvait piocher, puis monter le Valet de cœur.'],
  [
    'QS>2 JD>2',
    undefined,
    'À la place, on pouvait poser la Dame de pique sur le Roi de cœur. Le but : poser le Valet de carreau sur la Dame de pique.',
  ],
])('the words for %s begin with the move that the arrow shows', (plan, reason, expected) => {
  const words = describeBetter(TABLE, moves(plan), reason).map((text) => say(text));
  expect(words.join(' ').replaceAll(/\s/g, ' ')).toBe(expected);
});

test.each([
  ['d', true],
  ['KH>3', true],
  ['QC>2', false],
])('with a card to turn up, %s puts it off: %s', (line, putsOff) => {
  expect(putsOffReveal(position('F=TKTT T=KSQSKCJHJSJC|QC/|KH/|/|/|/|/| S=QH W='), moves(line))).toBe(
    putsOff,
  );
});
