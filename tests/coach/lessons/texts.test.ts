import { expect, test } from 'vitest';
import { CHAPTERS, LESSONS } from '../../../src/coach/lessons';
import { loadLanguage, say } from '../../../src/locales';

/** What a phone's bubble holds, with card names spelled out. */
const LONGEST = 125;

const texts = [
  ...CHAPTERS.map(({ title }) => title),
  ...LESSONS.flatMap(({ title, summary, exercises }) => [
    title,
    summary,
    ...exercises.flatMap(({ prompts, success, refused, trap }) => [
      ...prompts,
      success,
      refused?.why,
      trap?.why,
    ]),
  ]),
].filter(Boolean);

test.each(['fr', 'en'])(
  'in %s, every text is filled in, and is two short sentences at most',
  async (language) => {
    await loadLanguage(language);
    const said = texts.map(say);
    expect(said.filter((text) => /lessons\.|\{\{|undefined|NaN/.test(text))).toEqual([]);
    expect(said.filter((text) => text.length > LONGEST || text.split(/[.!?] /).length > 2)).toEqual([]);
  },
);
