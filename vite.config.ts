import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { manifest } from './tools/site/manifest';
import { page, precompress } from './tools/site/page';
import { lightPhaser } from './tools/site/phaser';

export default defineConfig({
  base: './',
  build: {
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 900,
    modulePreload: { polyfill: false },
    license: { fileName: 'assets/libraries.txt' },
  },
  worker: { format: 'es' },
  plugins: [
    lightPhaser(),
    page(),
    precompress(),
    VitePWA({
      manifest,
      // The page registers the worker itself, once the table is playable. A new version waits to be asked in.
      injectRegister: false,
      workbox: {
        globPatterns: ['index.html', 'assets/*.{js,css,svg,woff2,wav,txt}', 'icons/*'],
        navigateFallbackAllowlist: [/\/(index\.html)?(\?.*)?$/],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
      includeManifestIcons: false,
    }),
  ],
});
