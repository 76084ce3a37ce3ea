// Writes assets/fonts/: the three faces, cut down to the characters that the game shows.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';

const FACES = [
  ['roboto-slab', 700],
  ['nunito', 600],
  ['nunito', 800],
] as const;

const BASIC_LATIN = String.fromCharCode(...Array.from({ length: 95 }, (_, offset) => 32 + offset));
const LETTERS = 'àâäáæçéèêëîïíñôöóœùûüúÿ';
const SIGNS = 'ß‘’«»“”…·–—×°−©\u00a0\u202f';
const CHARACTERS = BASIC_LATIN + LETTERS + LETTERS.toUpperCase() + SIGNS;

const OPTIONS = { targetFormat: 'woff2' as const, keepFeatures: ['kern', 'tnum', 'lnum'], noHinting: true };

for (const [family, weight] of FACES) {
  const folder = `node_modules/@fontsource/${family}`;
  const whole = readFileSync(`${folder}/files/${family}-latin-${weight}-normal.woff2`);
  const subset = await subsetFont(whole, CHARACTERS, OPTIONS);
  writeFileSync(`assets/fonts/${family}-${weight}.woff2`, subset);
  copyFileSync(`${folder}/LICENSE`, `assets/licences/${family}.txt`);
  console.log(`${family} ${weight}: ${subset.length} bytes, from ${whole.length}`);
}
