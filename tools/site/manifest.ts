import type { ManifestOptions } from 'vite-plugin-pwa';
import { DEFAULT_LANGUAGE, type TextKey, translate } from '../../src/locales';
import { FELT_COLOURS } from '../../src/view/appearance';

const icon = (
  name: string,
  size: number,
  purpose = 'any',
): { src: string; sizes: string; type: string; purpose: string } => ({
  src: `icons/${name}-${size}.png`,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
});

const screenshot = (
  name: string,
  label: TextKey,
  shape: 'narrow' | 'wide',
): ManifestOptions['screenshots'][number] => ({
  src: `screenshots/${name}.jpg`,
  sizes: shape === 'narrow' ? '780x1688' : '1280x800',
  type: 'image/jpeg',
  form_factor: shape,
  label: translate(label),
});

export const manifest: Partial<ManifestOptions> = {
  name: translate('game.title'),
  short_name: translate('game.title'),
  description: translate('game.tagline'),
  lang: DEFAULT_LANGUAGE,
  start_url: './',
  scope: './',
  display: 'standalone',
  categories: ['games'],
  theme_color: FELT_COLOURS.green.middle,
  background_color: FELT_COLOURS.green.middle,
  icons: [icon('icon', 192), icon('icon', 512), icon('maskable', 512, 'maskable')],
  screenshots: [
    screenshot('phone', 'game.table', 'narrow'),
    screenshot('home', 'game.title', 'wide'),
    screenshot('desktop', 'game.table', 'wide'),
    screenshot('review', 'game.action.review', 'wide'),
  ],
  shortcuts: (['daily', 'tutorial', 'stats'] as const).map((page) => ({
    name: translate(`game.menu.${page}`),
    url: `./?page=${page}`,
    icons: [icon('icon', 192)],
  })),
};
