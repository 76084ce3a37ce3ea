export const FELTS = ['green', 'blue', 'wine', 'slate'] as const;
export const BACKS = ['navy', 'crimson', 'forest', 'plum'] as const;

export type Felt = (typeof FELTS)[number];
export type Back = (typeof BACKS)[number];
