import { type Card, rankOf, SUIT_LETTERS, suitOf } from './cards';
import type { Move } from './move';
import type { Position } from './position';

/** Indexed by rank; `0` is an empty foundation. */
export const RANK_LETTERS = '0A23456789TJQK';

export const formatCard = (card: Card): string => RANK_LETTERS[rankOf(card)] + SUIT_LETTERS[suitOf(card)];

export const formatDeal = (cards: readonly Card[]): string => cards.map(formatCard).join(' ');

const formatPile = (cards: readonly Card[]): string => cards.map(formatCard).join('');

export function formatPosition({ foundations, columns, stock, waste }: Position): string {
  const tops = foundations.map((rank) => RANK_LETTERS[rank]).join('');
  const tableau = columns.map(({ down, up }) => `${formatPile(down)}|${formatPile(up)}`).join('/');
  return `F=${tops} T=${tableau} S=${formatPile(stock)} W=${formatPile(waste)}`;
}

export const formatMove = (move: Move): string =>
  move.type === 'draw' ? 'd' : `${formatCard(move.card)}>${move.to === 'foundation' ? 'f' : move.to + 1}`;

export const formatMoves = (moves: readonly Move[]): string => moves.map(formatMove).join(' ');
