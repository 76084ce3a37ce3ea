import {
  after,
  type Card,
  type CardMove,
  columnRefusal,
  faceDownCount,
  isSafeHome,
  isWon,
  KING,
  type Message,
  type Move,
  movesOf,
  play,
  type Position,
  rankOf,
  type StockStop,
  stockStops,
  suitOf,
} from '../../engine';
import type { Sentence } from '../judge';
import { stepsOf } from '../judge/why/steps';
import { cardMovesOf, cardUnder, depthUnder, inStock, isHome, isSafeMove } from '../patterns';

/** The id of the lesson that teaches it. */
export type Principle =
  | 'foundations'
  | 'kings'
  | 'worry-back'
  | 'reveal-first'
  | 'empty-for-king'
  | 'dont-rush-home'
  | 'draw-with-purpose'
  | 'deepest-column'
  | 'split-a-run'
  | 'stock';

type Idea =
  'reveal' | 'home' | 'king' | 'empty' | 'split' | 'down' | 'stock' | 'regroup' | 'prepare' | 'draw';
type Purpose =
  | 'reveal'
  | 'safeReveal'
  | 'deepest'
  | 'safe'
  | 'finish'
  | 'roomForKing'
  | 'bares'
  | 'receives'
  | 'receivesAndReveals'
  | 'follows'
  | 'followsAndReveals'
  | 'regroups'
  | 'towardsReveal'
  | 'towardsPlay'
  | 'shrinksStock'
  | 'buildsHome'
  | 'oneMoreHome'
  | 'lastChance'
  | 'onlyDraw'
  | 'drawFirst';

export interface Explanation {
  readonly principle: Principle;
  /** Names no card. */
  readonly idea: Message<`hint.idea.${Idea}`>;
  /** The first card to move, where it goes, and why. */
  readonly reason: Message<`hint.reason.${Purpose}`>;
}

export interface Hint extends Explanation {
  /** Legal, and ending with its first progress. With limited passes, it may be one draw of cards not yet seen. */
  readonly moves: Move[];
  /** Why it does not turn up at once the card that the lessons point to, or that it spends a pass. */
  readonly caveat?: Sentence | Message<`hint.pass.${'next' | 'last'}`>;
}

/** `other` is the card that gains by the move. */
interface Why {
  readonly purpose: Purpose;
  readonly other?: Card;
}

/** Whether another card could be turned up at once, but this one's column hides more than any other. */
function isDeepestChoice(position: Position, card: Card): boolean {
  const others = position.columns.filter(({ down, up }) => down.length > 0 && up[0] !== card);
  return (
    others.every(({ down }) => down.length < depthUnder(position, card)) &&
    others.some(({ up }) => movesOf(position, up[0]).length > 0)
  );
}

const stopFor = (position: Position, card: Card): StockStop | undefined =>
  stockStops(position).find((stop) => stop.card === card);

function canFollow(position: Position, move: CardMove): boolean {
  const { stock, waste } = stopFor(position, move.card) ?? position;
  return play({ ...position, stock, waste }, move).ok;
}

/** What `move` does for a later move of the line, if it plainly does something. */
function service(position: Position, { card, to }: CardMove, later: CardMove): Purpose | undefined {
  const other = later.card;
  const reveals = depthUnder(position, other) > 0;
  if (later.to === 'foundation') {
    if (cardUnder(position, card) === other) return 'bares';
    if (to === 'foundation' && suitOf(other) === suitOf(card))
      return reveals ? 'followsAndReveals' : 'follows';
    return undefined;
  }
  if (later.to === to)
    return columnRefusal(other, card) ? undefined : reveals ? 'receivesAndReveals' : 'receives';
  const { down, up } = position.columns[later.to];
  return down.length === 0 && up[0] === card ? 'roomForKing' : undefined;
}

function whyOf(position: Position, line: readonly Move[], [move, ...rest]: readonly CardMove[]): Why {
  const { card, to } = move;
  if (depthUnder(position, card) > 0) {
    if (isDeepestChoice(position, card)) return { purpose: 'deepest' };
    return { purpose: isSafeMove(position, move) ? 'safeReveal' : 'reveal' };
  }
  const onlyHome = [move, ...rest].every((each) => each.to === 'foundation');
  if (onlyHome && faceDownCount(position) === 0 && isWon(after(position, line))) return { purpose: 'finish' };

  const next = after(position, line.slice(0, line.indexOf(move) + 1));
  for (const later of rest) {
    const purpose = service(position, move, later);
    if (purpose && canFollow(next, later)) return { purpose, other: later.card };
  }
  const freed = rest.find(
    (later) => inStock(position, later.card) && !stopFor(position, later.card) && stopFor(next, later.card),
  );
  if (freed) return { purpose: 'regroups', other: freed.card };
  const other = rest.at(-1)?.card;
  if (other !== undefined)
    return { purpose: depthUnder(position, other) > 0 ? 'towardsReveal' : 'towardsPlay', other };
  if (inStock(position, card) && (to !== 'foundation' || position.draw === 3))
    return { purpose: 'shrinksStock' };
  return { purpose: isSafeHome(position, card) ? 'safe' : 'buildsHome' };
}

function themeOf(position: Position, { card, to }: CardMove, { purpose }: Why): [Principle, Idea] {
  if (purpose === 'deepest') return ['deepest-column', 'reveal'];
  if (purpose === 'reveal' || purpose === 'safeReveal') {
    if (rankOf(card) === KING && to !== 'foundation') return ['kings', 'king'];
    return ['reveal-first', 'reveal'];
  }
  if (purpose === 'roomForKing') return ['empty-for-king', 'empty'];
  if (purpose === 'regroups') return ['draw-with-purpose', 'regroup'];
  if (purpose === 'safe' || purpose === 'finish' || purpose === 'buildsHome') return ['foundations', 'home'];
  if (isHome(position, card)) return ['worry-back', 'down'];
  if (inStock(position, card))
    return [purpose === 'shrinksStock' && position.draw === 1 ? 'stock' : 'draw-with-purpose', 'stock'];
  if (to === 'foundation') return ['dont-rush-home', 'prepare'];
  return cardUnder(position, card) === undefined ? ['empty-for-king', 'empty'] : ['split-a-run', 'split'];
}

/** `line` is the hint followed by the moves that it prepares. It stops at the first card turned up. */
export function explain(position: Position, line: readonly Move[]): Explanation {
  const cardMoves = cardMovesOf(line);
  const [move] = cardMoves;
  const why = whyOf(position, line, cardMoves);
  const [principle, idea] = themeOf(position, move, why);
  const values = { ...stepsOf(position, line)[0], ...(why.other !== undefined && { other: why.other }) };
  return {
    principle,
    idea: { key: `hint.idea.${idea}` },
    reason: { key: `hint.reason.${why.purpose}`, values },
  };
}
