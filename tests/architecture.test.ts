import { readdirSync } from 'node:fs';
import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';

// The project's own rules, on files that exist only here and so cannot be type-checked.
const eslint = new ESLint({
  overrideConfig: typescript.configs.disableTypeChecked,
  ruleFilter: ({ ruleId }) => ruleId.includes('no-restricted-'),
});

async function isRefused(folder: string, code: string) {
  const [{ messages, fatalErrorCount }] = await eslint.lintText(code, {
    filePath: `src/${folder}/sample.ts`,
  });
  expect(fatalErrorCount).toBe(0);
  return messages.length > 0;
}

test.each([
  ['engine', "import '../solver';"],
  ['engine', "import type { Text } from '../locales';"],
  ['engine', "import 'phaser';"],
  ['engine', "import 'node:fs';"],
  ['engine', 'Math.random();'],
  ['engine', 'Date.now();'],
  ['solver', "export * from '../coach/hint';"],
  ['solver', 'performance.now();'],
  ['coach/hint', "import '../../locales';"],
  ['coach', 'document.title;'],
  ['storage', "import '../solver';"],
  ['scenes', "import '../ui';"],
  ['ui', "import '../scenes';"],
  ['ui', "import 'phaser';"],
  ['ui', "import { hint } from '../coach/hint';"],
  ['cli', "import '../storage';"],
])('%s is refused %s', async (folder, code) => {
  expect(await isRefused(folder, code)).toBe(true);
});

test.each([
  ['engine', "import './cards';"],
  ['coach/hint', "import '../../solver';"],
  ['scenes', "import 'phaser';"],
  ['ui', "import type { Hint } from '../coach/hint';"],
  ['cli', "import 'node:fs';"],
])('%s is allowed %s', async (folder, code) => {
  expect(await isRefused(folder, code)).toBe(false);
});

test('no folder of src escapes the import rules', async () => {
  for (const entry of readdirSync('src', { withFileTypes: true })) {
    if (entry.isDirectory()) expect(await isRefused(entry.name, "import 'unlisted';"), entry.name).toBe(true);
  }
});
