// Writes assets/fonts/: each face, cut down to the characters that the game shows in it.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';

const BASIC_LATIN = String.fromCharCode(...Array.from({ length: 95 }, (_, offset) => 32 + offset));
const LETTERS = 'àâäáæçéèêëîïíñôöóœùûüúÿ';
const SIGNS = 'ß‘’«»“”…·–—×°−©\u00a0\u202f';
const TEXT = BASIC_LATIN + LETTERS + LETTERS.toUpperCase() + SIGNS;
const TITLES = BASIC_LATIN.replace(/[#$&*<=>@[\\\]^_`{|}~]/g, '') + 'àâçéèêëîïôœùûÀÉÊ’«»…·–°−\u00a0\u202f';
const INDICES = '0123456789ADJKQRV';

const FACES = [
  ['roboto-slab', '700', INDICES],
  ['libre-bodoni', '700', TITLES],
  ['libre-bodoni', '500-italic', TITLES],
  ['nunito', '600', TEXT],
  ['nunito', '800', TEXT],
] as const;

const OPTIONS = { targetFormat: 'woff2' as const, keepFeatures: ['kern', 'tnum', 'lnum'], noHinting: true };

for (const [family, face, characters] of FACES) {
  const folder = `node_modules/@fontsource/${family}`;
  const style = face.endsWith('italic') ? face : `${face}-normal`;
  const whole = readFileSync(`${folder}/files/${family}-latin-${style}.woff2`);
  const subset = await subsetFont(whole, characters, OPTIONS);
  writeFileSync(`assets/fonts/${family}-${face}.woff2`, subset);
  copyFileSync(`${folder}/LICENSE`, `assets/licences/${family}.txt`);
  console.log(`${family} ${face}: ${subset.length} bytes, from ${whole.length}`);
}
