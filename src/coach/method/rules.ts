// The rules of the Method. Their sentences are in locales/*/method.ts, and docs/coach.md says how they fit together.
import { type Card, rankOf, suitOf, sum } from '../../engine';
import type { RuleId } from './card';
import { type Goal, type Manner, type Plan, plansTo, opensColumn } from './plans';
import { canGoHome, drawable, isPlayable, packetEnds, type Step, type Table, tableAfter } from './table';

export interface Rule {
  /** The plans that it calls for. The first rule to call for any settles the field. */
  readonly offers?: (table: Table, manner: Manner) => Plan[];
  /** Among those, each rule in turn keeps the plans that have the least of this. */
  readonly avoids?: (plan: Plan, table: Table) => number;
  /** What it asks of every move. */
  readonly manner?: Partial<Manner>;
}

const takesFromStock: Goal = ({ from }) => from === 'stock';

export const isLow = ({ foundations }: Table, card: Card): boolean =>
  foundations.every((rank) => rankOf(card) <= rank + 2);

const home = (card: Card, from: Step['from']): Step => ({ type: 'card', card, from, to: 'foundation' });

/** The cards that can go home at once: from the columns, left to right, then from the stock as they come. */
export const waysHome = (table: Table): Step[] =>
  [
    ...table.runs.flatMap((run, column) => run.slice(-1).map((card) => home(card, column))),
    ...drawable(table).map((card) => home(card, 'stock')),
  ].filter(({ card }) => canGoHome(table, card));

const lowWaysHome = (table: Table): Step[] => waysHome(table).filter(({ card }) => isLow(table, card));

export const firstOf = (table: Table, steps: readonly Step[]): Plan[] =>
  steps.slice(0, 1).map((step) => ({ steps: [step], end: tableAfter(table, step) }));

/** The playable cards that a whole pass brings up. Taking one shifts every packet after it. */
export const levers = (table: Table): Card[] => packetEnds(table).filter((card) => isPlayable(table, card));

/** The low cards of the stock that can go home and leave two playable cards before them, the last first. */
export function spareLowCards(table: Table): Step[] {
  const placeOf = (card: Card): number => table.pass.indexOf(card);
  return lowWaysHome(table)
    .filter(({ card }) => levers(table).filter((lever) => placeOf(lever) < placeOf(card)).length >= 2)
    .sort((a, b) => placeOf(b.card) - placeOf(a.card));
}

export const twinOf = (card: Card): Card => card ^ 3;

/** Whether a card is face down, or lies right on face-down cards: it will need a place. */
function needsPlace({ runs, faceDown, foundations, pass }: Table, card: Card): boolean {
  const column = runs.findIndex((run) => run.includes(card));
  if (column >= 0) return runs[column][0] === card && faceDown[column] > 0;
  return rankOf(card) > foundations[suitOf(card)] && !pass.includes(card);
}

export const takesTwinsPlace = (table: Table, { card, from, to }: Step): boolean =>
  from === 'stock' && to !== 'foundation' && needsPlace(table, twinOf(card));

/** The face-down cards of the column that a plan opens: none if it turns up no card. */
export function depthOpened({ steps, end }: Plan): number {
  const last = steps[steps.length - 1];
  return opensColumn(last, end) ? end.faceDown[last.from as number] : 0;
}

export const RULES: Record<RuleId, Rule> = {
  'turn-up': {
    offers: (table, manner) => plansTo(opensColumn, table, { ...manner, sight: 1 }),
  },
  'safe-home': {
    offers: (table) =>
      firstOf(
        table,
        lowWaysHome(table).filter(({ from }) => table.draw === 1 || from !== 'stock'),
      ),
    manner: { staysHome: isLow },
  },
  'stock-ace': {
    offers: (table) => firstOf(table, spareLowCards(table)),
  },
  plan: {
    offers: (table, manner) => (sum(table.faceDown) > 0 ? plansTo(opensColumn, table, manner) : []),
  },
  // No plan holds a move that empties a column for nothing: see `addColumnMoves`.
  king: {},
  lever: {
    avoids: ({ end }) => {
      const packet = packetEnds(end).findIndex((card) => isPlayable(end, card));
      return packet < 0 && end.pass.length > 0 ? Infinity : packet;
    },
  },
  twin: {
    avoids: ({ steps }, table) => steps.filter((step) => takesTwinsPlace(table, step)).length,
  },
  deepest: {
    avoids: (plan) => -depthOpened(plan),
  },
  'dont-bury': {
    manner: {
      ratherCovers: ({ foundations }, top, twin) => foundations[suitOf(top)] < foundations[suitOf(twin)],
    },
  },
};

/** When no card can be turned up: the end of a won game, or what is left of a lost one. */
export function leftovers(table: Table, manner: Manner): Plan[] {
  const fromStock = table.pass.length > 0 ? plansTo(takesFromStock, table, manner) : [];
  if (fromStock.length > 0) return fromStock;
  return plansTo((_, { foundations }) => sum(foundations) > sum(table.foundations), table, manner);
}
