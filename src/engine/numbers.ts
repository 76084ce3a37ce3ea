export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** If the bounds cross, `low` wins. */
export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));
