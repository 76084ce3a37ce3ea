// The one way of explaining: what the move did, what was there, and the rule. The texts are in src/locales/*/judge.ts.
import type { Card, Message, Move, Position } from '../../../engine';
import type { RuleId } from '../../method/card';
import { cardMovesOf, targetOf } from '../../patterns';
import type { Theme } from '../../themes';
import { tryOut } from '../spoilt';
import { causeOf, type Found } from './cause';
import { isPrizeLeft } from './in-stock';
import { type Plan, planOf, prizeOf } from './plan';
import { needsLink, ruleOf } from './rule';
import { moveValues } from './steps';
import { themeOf } from './themes';

export { moveValues };

type Advice =
  | 'aim'
  | 'alone'
  | 'allTheSame'
  | 'begin'
  | 'fetch'
  | 'first'
  | 'instead'
  | 'only'
  | 'inOrder'
  | 'keep'
  | 'otherWay'
  | 'keepDown'
  | 'two'
  | 'long';

export type Sentence = Message<
  | `judge.say.${'closed' | 'takes' | 'removes' | 'tempting' | 'undrawn' | 'forgiven'}`
  | `judge.say.${'asGood' | 'same' | 'blocked' | 'missed' | 'missedStep'}`
  | `judge.advice.${Advice}`
  | 'judge.say.praise'
>;

export interface Why extends Plan {
  readonly theme: Theme;
  /** The rule of the Method that the move breaks. */
  readonly rule: RuleId | 'exception';
  /** The cause, then what to do instead. Each can be read alone. */
  readonly why: readonly Sentence[];
  /** The cards that lose by the move. */
  readonly shutOut: readonly Card[];
  /** The cards that the better line plays. */
  readonly opened: readonly Card[];
}

/** A move that is not as good as another line, with all that it takes to show why. */
export interface Explained extends Why {
  /** Where `better` and the steps begin. In a puzzle, draws may lead from there to `before`. */
  readonly start: Position;
  readonly before: Position;
  readonly move: Move;
  readonly better: readonly Move[];
}

export const cardsOf = (line: readonly Move[]): Card[] => [
  ...new Set(cardMovesOf(line).map(({ card }) => card)),
];

/** Names a line by its prize. Arrows and steps tell the rest. */
export function sayPlan(start: Position, line: readonly Move[]): Sentence {
  const [steps, prize] = [cardMovesOf(line), prizeOf(start, line)];
  if (!prize) return { key: 'judge.advice.begin', values: planOf(start, line).steps[0].line.values };
  const advice = steps.length === 1 ? 'only' : steps.length === 2 ? 'two' : 'long';
  return { key: `judge.advice.${advice}`, values: { ...prize, first: steps[0].card } };
}

/** The cause and the advice, each without what the other says. */
function sentencesOf(found: Found, better: readonly Move[], undrawn: readonly Card[]): Sentence[] {
  const { contrast, cause, values, shutOut } = found;
  const { start, before, move, steps, prize, trial } = contrast;
  const [closed, plan] = [{ key: 'judge.say.closed', values } as const, sayPlan(start, better)];
  if (!prize) return [closed, plan];
  const advise = (advice: Advice, more = {}): Sentence => ({
    key: `judge.advice.${advice}`,
    values: { ...plan.values, ...more },
  });
  if ('first' in cause) return [closed, advise(isPrizeLeft(contrast) ? 'allTheSame' : 'inOrder')];
  if (move.type === 'card' && 'need' in cause && cause.other === prize.card) {
    const target = move.to === 'foundation' ? move.card : targetOf(before, move);
    const last = steps[steps.length - 1];
    if (last.move.to !== 'foundation' && targetOf(last.before, last.move) === target)
      return move.to === 'foundation'
        ? [{ key: 'judge.say.removes', values }, advise('keepDown', { target })]
        : [{ key: 'judge.say.takes', values }, advise('keep', { target })];
  }
  // The right card, too soon or to the wrong place: it cannot be freed « instead ».
  if (move.type === 'card' && move.card === prize.card)
    return [closed, steps.length > 1 ? plan : advise('otherWay', moveValues(steps[0].before, steps[0].move))];
  const [{ card: first }] = cardMovesOf(better);
  // A card move that leaves the better one open costs by being made at all: « first » would invite it next.
  if (steps.length === 1)
    return [closed, advise(trial.stuck ? 'instead' : move.type === 'draw' ? 'first' : 'alone')];
  const isFetched = steps.length === 2 && undrawn.includes(first) && !!tryOut(start, [steps[1].move]).stuck;
  // A cause that takes two sentences leaves no room for the longer advice.
  const mayFetch = !shutOut.includes(first) && !trial.stuck && values.context !== 'deepest';
  return [closed, advise(isFetched && mayFetch ? 'fetch' : 'aim')];
}

/** Why `better` beats `move`. `undrawn` holds the stock cards that the player had not yet seen. */
export function whyWorse(
  before: Position,
  move: Move,
  better: readonly Move[],
  undrawn: readonly Card[],
  start = before,
): Why {
  const found = causeOf(before, move, better, start);
  const [opened, rule] = [cardsOf(better), ruleOf(found)];
  const values = needsLink(found, rule) ? { ...found.values, context: rule } : found.values;
  return {
    theme: themeOf(
      found,
      rule,
      opened.some((card) => undrawn.includes(card)),
    ),
    rule,
    why: sentencesOf({ ...found, values }, better, undrawn),
    shutOut: found.shutOut,
    opened,
    ...planOf(start, better),
  };
}
