import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { findMiniBrowser } from '../../tools/setup/webkit.js';

export const PATIENCE = { timeout: 90_000, interval: 100 };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  return port;
}

/** WebKitGTK on a screen and in a home of its own, driven by plain WebDriver. */
export async function launchWebKit() {
  const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), 'reussite-webkit-'))];
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`], {
    // A group of its own, so that the screen and the browser end with it.
    detached: true,
    stdio: 'ignore',
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: 'C.UTF-8', NO_AT_BRIDGE: '1' },
  });
  const ended = once(driver, 'exit');
  async function quit() {
    process.kill(-driver.pid!);
    await ended;
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  }

  async function send(path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method: body ? 'POST' : 'GET',
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }

  try {
    await vi.waitFor(() => send('/status'), PATIENCE);
    const options = { binary: findMiniBrowser(), args: ['--automation'] };
    const { sessionId } = await send('/session', {
      capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options, timeouts: { script: 90_000 } } },
    });
    const command = (path: string, body?: object) => send(`/session/${sessionId}/${path}`, body);
    await command('window/rect', { width: 460, height: 640 });
    return { command, quit };
  } catch (error) {
    await quit();
    throw error;
  }
}
