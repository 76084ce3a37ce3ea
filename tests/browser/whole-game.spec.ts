import { fixtureRows } from '../helpers';
import { expect, test } from './support/test';

test('a whole game is won with the mouse', async ({ player }) => {
  const [{ deal, moves }] = fixtureRows('games.tsv');
  await player.open({ position: deal });
  await player.play(moves);
  await expect(player.html).toHaveAttribute('data-status', 'won');
  await expect(player.html).toHaveAttribute('data-scene', 'win');
});
