const step = (number: number): string =>
  `$t(judge.step.{{action${number}}}, {"card": {{card${number}}}, "target": {{target${number}}}})`;

/** Stand for the first three moves of a line, in the texts of any language. */
export const STEPS = [step(1), step(2), step(3)] as const;
