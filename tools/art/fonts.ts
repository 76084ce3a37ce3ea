// Writes assets/fonts/: each face, cut down to the characters that the game shows in it.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';
import { LANGUAGES } from '../../src/locales/languages';
import { bySubset, lettersOf } from './letters';

const BASIC_LATIN = String.fromCharCode(...Array.from({ length: 95 }, (_, offset) => 32 + offset));
const LETTERS = 'àâäáæçéèêëîïíñôöóœùûüúÿ';
const SIGNS = 'ß‘’«»“”…·–—×°−©\u00a0\u202f';
const TEXT = BASIC_LATIN + LETTERS + LETTERS.toUpperCase() + SIGNS;
const TITLES = BASIC_LATIN.replace(/[#$&*<=>@[\\\]^_`{|}~]/g, '') + 'àâçéèêëîïôœùûÀÉÊ’«»…·–°−\u00a0\u202f';

/** The characters above serve these languages. The others' letters go in files that load only where they are shown. */
const FIRST_LANGUAGES = ['fr', 'en'];
const languages = await Promise.all(
  Object.entries(LANGUAGES).map(async ([code, { name, load }]) => ({ code, name, texts: await load() })),
);
const OTHER_LETTERS = lettersOf(languages.filter(({ code }) => !FIRST_LANGUAGES.includes(code)));
const INDICES = `0123456789${languages.flatMap(({ texts }) => Object.values(texts.cards.index)).join('')}`;

const FACES = [
  ['roboto-slab', '700', INDICES],
  ['libre-bodoni', '700', TITLES],
  ['libre-bodoni', '500-italic', TITLES],
  ['nunito', '600', TEXT],
  ['nunito', '800', TEXT],
] as const;

const OPTIONS = { targetFormat: 'woff2' as const, keepFeatures: ['kern', 'tnum', 'lnum'], noHinting: true };

const rules: string[] = [];

for (const [family, face, characters] of FACES) {
  const folder = `node_modules/@fontsource/${family}`;
  const [weight, style = 'normal'] = face.split('-');
  const write = async (subset: string, kept: string, name: string): Promise<void> => {
    const whole = readFileSync(`${folder}/files/${family}-${subset}-${weight}-${style}.woff2`);
    const font = await subsetFont(whole, kept, OPTIONS);
    writeFileSync(`assets/fonts/${name}.woff2`, font);
    console.log(`${name}: ${font.length} bytes, from ${whole.length}`);
  };
  await write('latin', characters, `${family}-${face}`);
  copyFileSync(`${folder}/LICENSE`, `assets/licences/${family}.txt`);
  if (characters === INDICES) continue;

  const lacking = [...OTHER_LETTERS].filter((letter) => !characters.includes(letter)).join('');
  for (const [subset, letters] of bySubset(folder, lacking)) {
    const name = `${family}-${face}-${subset}`;
    await write(subset, letters, name);
    rules.push(`
@font-face {
  font-family: '${family.replace('-', ' ')}';
  font-style: ${style};
  font-weight: ${weight};
  font-display: swap;
  src: url('./${name}.woff2') format('woff2');
  unicode-range: ${[...letters].map((letter) => `U+${letter.codePointAt(0)!.toString(16)}`).join(', ')};
}
`);
  }
}

writeFileSync(
  'assets/fonts/letters.css',
  `/* Written by npm run art:fonts: the letters that only later languages have. */\n${rules.join('')}`,
);
