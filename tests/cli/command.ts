import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { build } from 'vite';
import { afterAll, beforeAll } from 'vitest';

/** Builds the command for one test file, in a folder of its own with no node_modules. */
export function builtCommand() {
  const folder = mkdtempSync(join(tmpdir(), 'réussite '));
  const children: ChildProcess[] = [];

  beforeAll(async () => {
    await build({
      configFile: 'vite.cli.config.ts',
      logLevel: 'silent',
      build: { outDir: join(folder, 'bin') },
    });
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  });

  afterAll(() => {
    for (const child of children) child.kill();
    rmSync(folder, { recursive: true });
  });

  function launch(args: string, nodeFlags: string[] = []) {
    const words = args.split(' ').filter(Boolean);
    const child = spawn(process.execPath, [...nodeFlags, join(folder, 'bin/reussite.js'), ...words], {
      cwd: folder,
    });
    children.push(child);
    // The command may end before it has read everything.
    child.stdin.on('error', () => undefined);
    const [errors, closed] = [text(child.stderr), once(child, 'close')];
    const ended = async () => ({ status: (await closed)[0], errors: await errors });
    return { child, ended };
  }

  /** A running command, to talk to line by line. */
  function start(args: string, nodeFlags?: string[]) {
    const { child, ended } = launch(args, nodeFlags);
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    return { child, ended, nextLine: async (): Promise<string> => (await lines.next()).value };
  }

  async function run(args: string, input: string | Buffer = '') {
    const { child, ended } = launch(args);
    child.stdin.end(input);
    const output = await text(child.stdout);
    const rows = output
      .split('\n')
      .slice(0, -1)
      .map((line) => line.split('\t'));
    return { output, rows, ...(await ended()) };
  }

  return { folder, start, run };
}
