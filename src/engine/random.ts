/** Gives an integer from 0 to `bound` - 1, each as likely as another. */
export type Random = (bound: number) => number;

const RANGE = 2 ** 32;

/** SFC32, seeded through SplitMix32. Deal numbers rest on it, so it never changes. */
export function seededRandom(seed: number): Random {
  let mix = seed;
  const nextSeed = (): number => {
    mix = (mix + 0x9e3779b9) | 0;
    let word = Math.imul(mix ^ (mix >>> 16), 0x21f0aaad);
    word = Math.imul(word ^ (word >>> 15), 0x735a2d97);
    return word ^ (word >>> 15);
  };
  let [a, b, c, counter] = [nextSeed(), nextSeed(), nextSeed(), nextSeed()];
  const nextWord = (): number => {
    const word = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word >>> 0;
  };
  return (bound) => {
    // Words past the last whole multiple of `bound` would favour small results.
    let word = nextWord();
    while (word > RANGE - bound && word >= RANGE - (RANGE % bound)) word = nextWord();
    return word % bound;
  };
}

/** Fisher–Yates, on a copy. */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const pick = random(last + 1);
    [result[last], result[pick]] = [result[pick], result[last]];
  }
  return result;
}
