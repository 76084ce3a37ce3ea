import { existsSync } from 'node:fs';
import { findChromium } from './chromium.js';
import { succeeds, tool } from './shell.js';

export const canUseApt = () => process.getuid?.() === 0 && existsSync('/etc/debian_version');

function fromPlaywright() {
  console.error('No Chromium was found. Downloading Playwright’s…');
  const playwright = tool('playwright', '@playwright/test');
  if (!succeeds([...playwright, 'install', '--no-shell', 'chromium'])) return false;
  // The download comes without the system libraries that it needs.
  return !canUseApt() || succeeds([...playwright, 'install-deps', 'chromium']);
}

function fromDebian() {
  if (!canUseApt()) return false;
  console.error('The download failed. Installing Debian’s Chromium (apt-get install chromium)…');
  // One source that is out of reach fails the update, yet the others may be enough.
  succeeds(['apt-get', 'update', '-qq']);
  return succeeds(['apt-get', 'install', '-y', '-qq', '--no-install-recommends', 'chromium'], {
    env: { DEBIAN_FRONTEND: 'noninteractive' },
  });
}

/** The path of a Chromium, which is installed if there is none. */
export function provideChromium() {
  const path = findChromium() ?? ((fromPlaywright() || fromDebian()) && findChromium());
  if (path) return path;
  throw new Error(
    'The browser tests need Chromium, and none could be installed. ' +
      'Install Chromium or Chrome, or set CHROMIUM_PATH to its program, then run npm test again.',
  );
}
