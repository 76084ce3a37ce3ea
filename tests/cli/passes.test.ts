import { expect, test } from 'vitest';
import { after, isWon, withRules } from '../../src/engine';
import { moves, position } from '../helpers';
import { builtCommand } from './command';

const { run } = builtCommand();

/** The Jack of spades, which alone can be played, is under the Queen. */
const BURIED = 'F=TQQT T=|/|/|/|/|/|KC/JCKHKSKD|QC S= W=JSQS';
const ENDING = 'F=TTTT T=|/|/|/|/|/|/| S= W=JCJDJHJSQCQDQHQSKCKDKHKS';

test('the passes are counted from the position given', async () => {
  const lines = `${BURIED}\n${BURIED}\td\n`;
  const [one, two] = await Promise.all([run('play --passes 1', lines), run('play --passes 2', lines)]);
  expect(one.rows.map((row) => row[1])).toEqual(['blocked', expect.stringContaining('dernier tour')]);
  expect(two.rows.map((row) => row[1])).toEqual(['playing', 'playing']);
  expect((await run('moves --passes 1', BURIED)).output).not.toMatch(/\bd\b/);
});

test('solve gives a line within the passes', async () => {
  const [[verdict, , line]] = (await run('solve --passes 2', ENDING)).rows;
  const start = withRules(position(ENDING), { draw: 1, passes: 2 });
  expect([verdict, isWon(after(start, moves(line)))]).toEqual(['winnable', true]);
});

test('hint takes a stock of ??, and play gives the score', async () => {
  const unseen = 'F=TQQT T=|/|/|/|/|/|KC/????????|QC S=???? W=';
  expect((await run('hint --passes 1', unseen)).rows[0][0]).toBe('d');
  expect((await run('play --scoring vegas', BURIED)).rows[0][2]).toBe('168');
});

test.each([
  ['odds --passes 1', 'unlimited passes'],
  ['analyse --passes 3', 'unlimited passes'],
  ['solve --passes 0', 'from 1 to'],
  ['play --scoring poker', 'Unknown scoring'],
])('%s is refused', async (args, cause) => {
  expect(await run(`${args} --lang en`)).toMatchObject({ status: 2, errors: expect.stringContaining(cause) });
});
