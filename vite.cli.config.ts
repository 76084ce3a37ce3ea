import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';

/** The `reussite` command, with its libraries inside: it starts sooner, and installs nothing else. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'bin',
    target: 'node20',
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      output: {
        entryFileNames: 'reussite.js',
        chunkFileNames: '[name]-[hash].js',
        postBanner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
        // V8 folds a module's constants into hot code only while they stay `const`.
        topLevelVar: false,
      },
    },
  },
  plugins: [
    { name: 'executable', writeBundle: ({ dir = '' }) => chmodSync(join(dir, 'reussite.js'), 0o755) },
  ],
});
