import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ASIDE, ROOT, stop, succeeds, tool } from './shell.js';

const CONFIGS = ['vite.config.ts', 'vite.cli.config.ts'];
const OUTPUTS = ['dist/index.html', 'bin/reussite.js'];
const NOT_SOURCES = /^(\..*|node_modules|dist|bin|tests|test-results|playwright-report|.*\.tgz)$/;
const STAMP = join(ROOT, 'node_modules/.reussite-build');

/** @returns {string[]} */
const filesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (folder === ROOT && NOT_SOURCES.test(entry.name)) return [];
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesIn(path) : entry.isFile() ? [path] : [];
  });

function fingerprint() {
  const hash = createHash('sha256');
  for (const path of filesIn(ROOT).sort()) hash.update(path).update(readFileSync(path));
  return hash.digest('hex');
}

/** Builds the site into dist/ and the command into bin/. */
export function build({ quiet = false } = {}) {
  console.error('Building the game…');
  const sources = fingerprint();
  rmSync(STAMP, { force: true });
  for (const config of CONFIGS) {
    const command = [...tool('vite'), 'build', '--config', config, '--logLevel', quiet ? 'warn' : 'info'];
    if (!succeeds(command, { ...ASIDE, env: { NODE_ENV: 'production' } })) stop('The build failed.');
  }
  writeFileSync(STAMP, sources);
}

export function buildIfStale() {
  const built = existsSync(STAMP) && OUTPUTS.every((path) => existsSync(join(ROOT, path)));
  if (!built || readFileSync(STAMP, 'utf8') !== fingerprint()) build({ quiet: true });
}
