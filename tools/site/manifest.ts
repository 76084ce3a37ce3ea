import type { ManifestOptions } from 'vite-plugin-pwa';
import { DEFAULT_LANGUAGE, translate } from '../../src/locales';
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
    { src: 'screenshots/phone.jpg', sizes: '780x1688', form_factor: 'narrow' as const },
    { src: 'screenshots/desktop.jpg', sizes: '1280x800', form_factor: 'wide' as const },
  ].map((shot) => ({ ...shot, type: 'image/jpeg', label: translate('game.table') })),
  shortcuts: (['daily', 'tutorial', 'stats'] as const).map((page) => ({
    name: translate(`game.menu.${page}`),
    url: `./?page=${page}`,
    icons: [icon('icon', 192)],
  })),
};
