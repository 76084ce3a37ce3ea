import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ASIDE, readJson, ROOT, stop, succeeds } from './shell.js';

function checkNode() {
  const needed = readJson('package.json').engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(needed, 'en', { numeric: true }) < 0) {
    stop(`Réussite needs Node ${needed} or later, and this is Node ${process.versions.node}.`);
  }
}

function isInstalled() {
  // npm writes this file last, so an installation that was cut short has none.
  if (!existsSync(join(ROOT, 'node_modules/.package-lock.json'))) return false;
  return Object.entries(readJson('package-lock.json').packages).every(([folder, wanted]) => {
    if (!folder) return true;
    const manifest = `${folder}/package.json`;
    if (!existsSync(join(ROOT, manifest))) return wanted.optional;
    return readJson(manifest).version.replace(/^v/, '') === wanted.version;
  });
}

/** Installs what the lock file lists, unless it is all there. */
export function installDependencies() {
  checkNode();
  if (isInstalled()) return;
  console.error('Installing the dependencies (npm ci)…');
  const { npm_execpath: path } = process.env;
  const npm = path?.endsWith('npm-cli.js') ? [process.execPath, path] : ['npm'];
  // Without scripts, `prepare` does not start a build of its own. The rest overrides the npm that called us.
  const flags =
    '--ignore-scripts --include=dev --include=optional --no-dry-run --no-global --no-audit --no-fund';
  if (!succeeds([...npm, 'ci', ...flags.split(' ')], ASIDE)) stop('npm ci failed: its reason is above.');
}
