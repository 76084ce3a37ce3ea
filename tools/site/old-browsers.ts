import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { POLYFILLED } from './browsers.js';

const POLYFILLS = resolve('tools/site/polyfills.ts');
const USES_ONE = new RegExp(`\\.(${POLYFILLED.join('|')})\\(`);

/** Gives the polyfills to each of our modules that needs one, whether it runs in the page or in a worker. */
export function polyfills(): Plugin {
  return {
    name: 'polyfills',
    transform: {
      filter: { id: { include: /\.tsx?$/, exclude: /node_modules/ }, code: USES_ONE },
      // On the first line, so that no other moves.
      handler: (code) => ({ code: `import ${JSON.stringify(POLYFILLS)};${code}`, map: null }),
    },
  };
}
