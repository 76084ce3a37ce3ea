import { excerpt, fail, ok, RATED_LEVELS, type RatedLevel, type Result } from '../engine';

/** The largest prime under 2³². Unlike 2³², it lets every digit of a long seed count. */
const SEEDS = 4_294_967_291n;

/** `level ⇥ seed`, where the seed is any whole number. */
export function readLevelAndSeed(line: string): Result<{ level: RatedLevel; seed: number }> {
  const [name, ...rest] = line.trim().split(/\s+/);
  const level = RATED_LEVELS.find((known) => known === name.toLowerCase());
  if (!level) return fail('level', { text: excerpt(name), known: RATED_LEVELS.join(', ') });
  const seed = rest.join(' ');
  if (seed === '') return fail('noSeed');
  if (!/^[+-]?\d+$/.test(seed)) return fail('seed', { text: excerpt(seed) });
  return ok({ level, seed: Number(BigInt(seed) % SEEDS) });
}
