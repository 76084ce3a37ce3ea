// What must hold of any language's texts.
export const flatten = (texts: object, prefix = ''): [string, string][] =>
  Object.entries(texts).flatMap(([key, value]) =>
    typeof value === 'string'
      ? [[prefix + key, value] as [string, string]]
      : flatten(value, `${prefix}${key}.`),
  );

const FORMATS = ['name', 'the', 'subject', 'of', 'to', 'number', 'datetime', 'list'];
const PLURAL = /_(zero|one|two|few|many|other)$/;
/** A language has its own words for ranks, and its own articles and cases. */
const GRAMMAR = /^cards\.(rank|the|of|to|cases)\./;

const stem = (key: string) => key.replace(PLURAL, '');

/** A plural form may spell its count out. */
const placeholders = (text: string, key: string) =>
  [...new Set(Array.from(text.matchAll(/\{\{\s*(\w+)/g), ([, name]) => name))]
    .filter((name) => name !== 'count' || !/_(zero|one|two)$/.test(key))
    .sort()
    .join();

/** One line for each fault. */
export function faultsOf(language: string, texts: { cards: { cases?: object } }, french: object): string[] {
  const [own, model] = [new Map(flatten(texts)), new Map(flatten(french))];
  const rules = new Intl.PluralRules(language);
  const forms = new Set([...Array.from({ length: 200 }, (_, count) => rules.select(count)), 'other']);
  const formats = [...FORMATS, ...Object.keys(texts.cards.cases ?? {})];
  const faults: string[] = [];
  for (const key of model.keys()) {
    const wanted = PLURAL.test(key) ? [...forms].map((form) => `${stem(key)}_${form}`) : [key];
    faults.push(...wanted.filter((name) => !own.has(name)).map((name) => `${name} is missing`));
  }
  for (const [key, text] of own) {
    const original = model.get(key) ?? model.get(`${stem(key)}_other`) ?? model.get(stem(key));
    if (original === undefined && !GRAMMAR.test(key)) faults.push(`${key} is not in French`);
    if (original !== undefined && placeholders(text, key) !== placeholders(original, key))
      faults.push(`${key} has other placeholders than in French`);
    if (/^\s*$|'/.test(text)) faults.push(`${key} is empty or has a straight apostrophe`);
    for (const [, format] of text.matchAll(/\{\{\w+,\s*(\w+)/g)) {
      if (!formats.includes(format)) faults.push(`${key} has the unknown format ${format}`);
    }
  }
  return [...new Set(faults)];
}
