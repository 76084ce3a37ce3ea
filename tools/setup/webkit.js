import { existsSync, readdirSync } from 'node:fs';
import { canUseApt } from './browser.js';
import { succeeds } from './shell.js';

/** The browser and its driver, a screen, sound, and WebGL drawn by the processor. */
const PACKAGES =
  'webkit2gtk-driver xvfb xauth dbus-x11 gstreamer1.0-plugins-good libgl1-mesa-dri libgles2 libegl1'.split(
    ' ',
  );

/** @returns {string | undefined} */
export const findMiniBrowser = () =>
  (existsSync('/usr/lib') ? ['.', ...readdirSync('/usr/lib')] : [])
    .flatMap((folder) => ['4.1', '4.0'].map((api) => `/usr/lib/${folder}/webkit2gtk-${api}/MiniBrowser`))
    .find(existsSync);

const isComplete = () => succeeds(['dpkg', '--status', ...PACKAGES], { stdio: 'ignore' });

/** Installs Debian's WebKitGTK if any part of it is missing. */
export function provideWebKit() {
  if (canUseApt() && !isComplete()) {
    console.error('Installing WebKit…');
    const apt = ['apt-get', '-qq', '-o', 'Acquire::Retries=3', '-o', 'DPkg::Lock::Timeout=120'];
    succeeds([...apt, 'update']);
    succeeds([...apt, 'install', '-y', '--no-install-recommends', ...PACKAGES], {
      env: { DEBIAN_FRONTEND: 'noninteractive' },
      stdio: ['ignore', 'ignore', 2],
    });
  }
  if (!findMiniBrowser())
    throw new Error(`The WebKit tests need these Debian packages: ${PACKAGES.join(' ')}`);
}
