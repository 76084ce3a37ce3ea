import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LEFT_OUT } from '../../tools/site/phaser';

const files = readdirSync('node_modules/phaser/src', { recursive: true, encoding: 'utf8' }).map((path) =>
  path.replaceAll('\\', '/'),
);

test.each(LEFT_OUT.map(([pattern]) => pattern))('%s still names a part of Phaser to leave out', (pattern) => {
  expect(files.filter((path) => pattern.test(path))).not.toEqual([]);
});
