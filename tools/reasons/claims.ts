// Checks a whole reason against its table: the cause, the advice, each step and the rule.
import type { Why } from '../../src/coach/judge/why';
import type { PlanStep, Purpose } from '../../src/coach/judge/why/plan';
import { methodPlan, wayToCard } from '../../src/coach/method';
import type { RuleId } from '../../src/coach/method/card';
import {
  after,
  type Card,
  type CardMove,
  formatMoves,
  legalMoves,
  type Message,
  type Move,
  type Position,
  rankOf,
  suitOf,
} from '../../src/engine';
import { say, type Text } from '../../src/locales';
import { flawOfCause, type Scene } from './causes';
import {
  cardMoves,
  comesUp,
  depthUnder,
  firstImpossible,
  isFaceDown,
  isHome,
  neighbour,
  passOf,
  targetOf,
  turnsUp,
} from './table';

/** A card's name counts as three words, and a colon as one. */
export const wordCount = (texts: readonly Text[]): number => texts.map(say).join(' ').split(/\s/).length;

type Values = NonNullable<Message['values']>;

interface Step {
  readonly before: Position;
  readonly move: CardMove;
}

const stepsAlong = (start: Position, line: readonly Move[]): Step[] =>
  line.flatMap((move, at) => (move.type === 'card' ? { before: after(start, line.slice(0, at)), move } : []));

function isStepTrue(
  { key, values = {} }: PlanStep['line'],
  { before, move }: Step,
  rest: readonly Step[],
): boolean {
  const other = values.other as Card;
  const served = rest.filter((step) => step.move.card === other);
  const [stuck, table] =
    firstImpossible(
      before,
      rest.map((step) => step.move),
    ) ?? [];
  if (values.card !== move.card || values.target !== targetOf(before, move)) return false;
  if ((values.action === 'home') !== (move.to === 'foundation')) return false;
  switch (key) {
    case 'judge.plan.prize':
      return rest.length === 0 && depthUnder(before, move.card) === values.count;
    case 'judge.plan.last':
      return rest.length === 0 && !turnsUp(before, move);
    case 'judge.plan.hosts':
      return served.some((step) => targetOf(step.before, step.move) === move.card);
    case 'judge.plan.precedes':
      return (
        suitOf(other) === suitOf(move.card) &&
        other > move.card &&
        served.some((step) => step.move.to === 'foundation')
      );
    case 'judge.plan.uncovers':
      return (
        neighbour(before, move.card, -1) === other ||
        (isHome(before, move.card) && suitOf(other) === suitOf(move.card) && other < move.card)
      );
    case 'judge.plan.empties':
      return served.some(({ move: { to } }) => to !== 'foundation' && before.columns[to].up[0] === move.card);
    case 'judge.plan.shifts':
      return stuck?.card === other && passOf(table!).includes(other) && !comesUp(table!, other);
    case 'judge.plan.prepares':
    case 'judge.plan.spare':
      return !stuck;
  }
}

/** Whether the card that loses its place does, in the better line, what the cause says that it was to do. */
function isPurposeTrue({ other, purpose, wanted }: Values, along: readonly Step[]): boolean {
  const at = along.findIndex(({ move }) => move.card === other && move.to !== 'foundation');
  if (at < 0) return false;
  const { before, move } = along[at];
  if (purpose === 'prepares') return before.draw === 3 && passOf(before).includes(move.card);
  const values = { card: other, target: targetOf(before, move), other: wanted };
  const line = { key: `judge.plan.${purpose as Purpose}`, values } as PlanStep['line'];
  return isStepTrue(line, along[at], along.slice(at + 1));
}

/** The face-down cards of the column that a move opens, at once or by the Method's next plan. */
function depthAimedAt(before: Position, move: Move): number {
  const line = turnsUp(before, move) ? [move] : wayToCard(after(before, [move]));
  return line ? depthUnder(before, cardMoves(line).at(-1)!.card)! : Infinity;
}

/** What it takes to have broken each rule, from its text. */
const BREACHES: Record<RuleId, (before: Position, move: Move, better: readonly Step[]) => boolean> = {
  'turn-up': (before, move, [first]) =>
    !turnsUp(before, move) &&
    turnsUp(first.before, first.move) &&
    legalMoves(before).some((other) => turnsUp(before, other)),
  'safe-home': (before, move) =>
    move.type === 'card' &&
    move.to === 'foundation' &&
    rankOf(move.card) > Math.min(...before.foundations) + 2,
  'stock-ace': (before, move) =>
    before.draw === 3 &&
    move.type === 'card' &&
    move.to === 'foundation' &&
    before.waste.at(-1) === move.card,
  plan: () => true,
  king: (before, move) =>
    move.type === 'card' && move.to !== 'foundation' && depthUnder(before, move.card) === 0,
  lever: (before) => before.draw === 3,
  twin(before, move) {
    const twin = move.type === 'card' && before.waste.at(-1) === move.card ? move.card ^ 3 : undefined;
    return twin !== undefined && (isFaceDown(before, twin) || (depthUnder(before, twin) ?? 0) > 0);
  },
  deepest: (before, move, better) =>
    move.type === 'card' &&
    (depthUnder(before, move.card) ?? 0) < (depthUnder(before, better[better.length - 1].move.card) ?? 0),
  'dont-bury': (before, move) => move.type === 'card' && targetOf(before, move) !== undefined,
};

/** What a cause must speak of for each rule to follow from it: its fact, its need or its wording. Any fault may want a plan. */
const LEADS_TO: Record<RuleId, RegExp> = {
  'turn-up': /covering|idle|turn-up/,
  'safe-home': /^(?!order).*home$/,
  'stock-ace': /home$/,
  plan: /./,
  king: /^empties/,
  lever: /^(shifts|order|spends|wrongTwin)/,
  twin: /^takesPlace/,
  deepest: /covering|shallower|deepest/,
  'dont-bury': /^(buries|covers|pinsTwin)/,
};

function isMethodsMove({ start, played }: Scene): boolean {
  const moves = methodPlan(start)?.moves ?? [];
  return formatMoves(moves.slice(0, played.length)) === formatMoves(played);
}

/** What is untrue in a reason, if anything. */
export function flawOf(scene: Scene, { why: [cause, advice], prize, steps, rule }: Why): string | undefined {
  const { start, played, better } = scene;
  const [before, move] = [after(start, played.slice(0, -1)), played[played.length - 1]];
  const along = stepsAlong(start, better);
  const last = along[along.length - 1];
  const { card, count, first, target } = advice.values ?? {};
  if (
    prize &&
    (card !== last.move.card || count !== depthUnder(start, last.move.card) || prize.count !== count)
  )
    return 'the prize is not that of the better line';
  if (prize ? first !== cardMoves(better)[0].card : turnsUp(last.before, last.move))
    return 'the advice is untrue';
  if (/aim|instead/.test(advice.key) && move.type === 'card' && move.card === card)
    return 'the card played is advised in its own place';
  if (advice.key.includes('keep') && targetOf(last.before, last.move) !== target)
    return 'the place kept is not used';
  if (steps.length !== along.length) return 'a step is left out';
  const untrue = steps.find(({ line }, at) => !isStepTrue(line, along[at], along.slice(at + 1)));
  if (untrue) return `${untrue.line.key} is untrue`;
  const { fact, need, purpose, context } = cause.values ?? {};
  if (purpose && !isPurposeTrue(cause.values!, along)) return 'the card shut out has no such purpose';
  if (context === 'deepest' && !(depthAimedAt(before, move) < (prize?.count ?? 0)))
    return 'the move aims at no shallower column';
  if (rule !== 'exception' && (!BREACHES[rule](before, move, along) || isMethodsMove(scene)))
    return `the move does not break ${rule}`;
  if (rule !== 'exception' && !LEADS_TO[rule].test([fact, need, context].join()))
    return `${rule} does not follow from the cause`;
  return flawOfCause(scene, cause.values);
}
