const CAPACITY = 500;

/** Keeps the latest answers of a pure function. A game meets the same position again at every pass through the stock. */
export function memoized<Args extends unknown[], Answer>(
  keyOf: (...args: Args) => string,
  compute: (...args: Args) => Answer,
): (...args: Args) => Answer {
  const answers = new Map<string, Answer>();
  return (...args) => {
    const key = keyOf(...args);
    if (answers.has(key)) return answers.get(key) as Answer;
    const answer = compute(...args);
    if (answers.size >= CAPACITY) answers.delete(answers.keys().next().value!);
    answers.set(key, answer);
    return answer;
  };
}
