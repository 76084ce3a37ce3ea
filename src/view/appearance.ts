export const FELTS = ['green', 'blue', 'wine', 'slate'] as const;
export const BACKS = ['navy', 'crimson', 'forest', 'plum'] as const;

export const SPEEDS = ['slow', 'normal', 'fast'] as const;

/** What each speed multiplies durations by. */
export const PACES: Record<(typeof SPEEDS)[number], number> = { slow: 1.6, normal: 1, fast: 0.55 };

export type Felt = (typeof FELTS)[number];
export type Back = (typeof BACKS)[number];

/** Each back's ground runs from `light` at its centre to `dark`, under ornaments in `ink`. */
export const BACK_COLOURS: Record<Back, { light: string; dark: string; ink: string }> = {
  navy: { light: '#2f5596', dark: '#172c56', ink: '#e3c278' },
  crimson: { light: '#b52c38', dark: '#751522', ink: '#f5d9a0' },
  forest: { light: '#24705f', dark: '#0e3a34', ink: '#e6d08e' },
  plum: { light: '#74408a', dark: '#3f1d52', ink: '#ecca92' },
};

/** Each felt from its centre to its edges. The middle shade is also the colour of buttons on paper. */
export const FELT_COLOURS: Record<Felt, { light: string; middle: string; dark: string }> = {
  green: { light: '#1c7552', middle: '#125a3f', dark: '#083324' },
  blue: { light: '#22648f', middle: '#174a70', dark: '#0a2540' },
  wine: { light: '#86303f', middle: '#66202f', dark: '#370f19' },
  slate: { light: '#4a5563', middle: '#353e4b', dark: '#191e26' },
};
