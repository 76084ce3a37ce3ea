export const FELTS = ['green', 'blue', 'wine', 'slate'] as const;
export const BACKS = ['navy', 'crimson', 'forest', 'plum'] as const;

export type Felt = (typeof FELTS)[number];
export type Back = (typeof BACKS)[number];

/** Each back's ground runs from `light` at its centre to `dark`, under ornaments in `ink`. */
export const BACK_COLOURS: Record<Back, { light: string; dark: string; ink: string }> = {
  navy: { light: '#2f5596', dark: '#172c56', ink: '#e3c278' },
  crimson: { light: '#b52c38', dark: '#751522', ink: '#f5d9a0' },
  forest: { light: '#24705f', dark: '#0e3a34', ink: '#e6d08e' },
  plum: { light: '#74408a', dark: '#3f1d52', ink: '#ecca92' },
};
