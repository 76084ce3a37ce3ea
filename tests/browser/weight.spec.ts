import { filesToPlay } from '../../tools/bench-page/weight';
import { SITE_DIR } from './support/site';
import { expect, test } from './support/test';

const MAX_BYTES = 260_000;

test('the table is playable within its weight', async ({ browser, site }) => {
  const files = await filesToPlay({ browser, site, folder: SITE_DIR });
  const names = files.map(([name]) => name).join();
  expect(names).toContain('scenes-');
  expect(
    files.reduce((total, [, bytes]) => total + bytes, 0),
    names,
  ).toBeLessThanOrEqual(MAX_BYTES);
});
