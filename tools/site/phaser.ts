import { resolve } from 'node:path';
import type { Plugin } from 'vite';

const FLAGS = {
  CANVAS_RENDERER: true,
  WEBGL_RENDERER: true,
  WEBGL_DEBUG: false,
  FEATURE_SOUND: false,
  PLUGIN_CAMERA3D: false,
  PLUGIN_FBINSTANT: false,
};

/** Builds Phaser from its source, with only the parts that src/scenes/phaser-lite.js names. */
export function lightPhaser(): Plugin {
  // The source tests `if (typeof FLAG)`, so the whole expression is replaced.
  const define = Object.fromEntries(
    Object.entries(FLAGS).map(([name, on]) => [`typeof ${name}`, String(on)]),
  );
  return {
    name: 'light-phaser',
    config: () => ({
      define,
      optimizeDeps: { rolldownOptions: { transform: { define } } },
      resolve: {
        // The package's `exports` hides its source.
        alias: {
          phaser: resolve('src/scenes/phaser-lite.js'),
          'phaser-src': resolve('node_modules/phaser/src'),
        },
      },
    }),
  };
}
