// Set-up runs before anything is installed, so it is plain JavaScript on Node's own modules.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string} path from the project's root */
export const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));

/** Output goes to standard error, because scripts read what `npm pack` and `npm start` print. */
export const ASIDE = { stdio: ['ignore', 2, 2] };

/**
 * Runs a program at the project's root, and says whether it succeeded.
 * @param {string[]} command
 * @param {import('node:child_process').SpawnSyncOptions} [options] `env` is added to ours
 */
export function succeeds([program, ...args], options = {}) {
  const env = { ...process.env, ...options.env };
  const { status, signal, error } = spawnSync(program, args, {
    cwd: ROOT,
    stdio: 'inherit',
    ...options,
    env,
  });
  if (error) console.error(error.message);
  if (signal === 'SIGINT') process.exit(130);
  return status === 0;
}

/**
 * The command line of an installed tool, the same on every system.
 * @param {string} name
 * @param {string} [from] its package
 */
export function tool(name, from = name) {
  const { bin } = readJson(`node_modules/${from}/package.json`);
  return [process.execPath, join(ROOT, 'node_modules', from, bin[name] ?? bin)];
}

/** @param {string} message */
export function stop(message) {
  console.error(message);
  process.exit(1);
}
