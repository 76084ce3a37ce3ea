import { mean } from '../../src/engine';
import { cpuMilliseconds, quantile } from '../bench/figures';

const Z_95 = 1.96;

/** The mean in points of a hundred, with its 95 % interval. */
export function points(values: readonly number[]): string {
  const centre = mean(values);
  const error = Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
  return `${(100 * centre).toFixed(1)} ± ${(100 * Z_95 * error).toFixed(1)}`;
}

export function timed<Value>(work: () => Value): { value: Value; ms: number } {
  const started = cpuMilliseconds();
  return { value: work(), ms: cpuMilliseconds() - started };
}

export function timings(runs: readonly { ms: number }[]): string {
  const times = runs.map(({ ms }) => ms);
  const at = (share: number): string => quantile(times, share).toFixed(0);
  return `median ${at(0.5)} ms, p95 ${at(0.95)} ms, worst ${at(1)} ms`;
}

/** The numbers from 1 to `count`. */
export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
