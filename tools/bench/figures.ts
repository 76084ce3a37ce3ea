import { mean, sum } from '../../src/engine';

export function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? 0;

export const percent = (share: number): string => `${(100 * share).toFixed(2)} %`;

/** A share, with Wilson's 95 % interval. */
export function shareOf(count: number, total: number): string {
  const z = 1.96;
  const margin = z * Math.sqrt((count * (total - count)) / total + z ** 2 / 4);
  const bound = (sign: number): string => percent((count + z ** 2 / 2 + sign * margin) / (total + z ** 2));
  return `${count} of ${total}, ${percent(count / total)} (95 % interval ${bound(-1)} to ${bound(1)})`;
}

export function spread(values: readonly number[], digits: number): string {
  const figures = {
    median: quantile(values, 0.5),
    p99: quantile(values, 0.99),
    max: quantile(values, 1),
    mean: mean(values) || 0,
    total: sum(values),
  };
  return Object.entries(figures)
    .map(([name, value]) => `${name} ${value.toLocaleString('en', { maximumFractionDigits: digits })}`)
    .join('; ');
}
