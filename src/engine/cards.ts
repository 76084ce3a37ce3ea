/** 0 to 51: four times the rank less one, plus the suit. */
export type Card = number;
/** Clubs, diamonds, hearts, spades. */
export type Suit = 0 | 1 | 2 | 3;

export const SUITS: readonly Suit[] = [0, 1, 2, 3];
export const SUIT_LETTERS = ['C', 'D', 'H', 'S'] as const;
export const ACE = 1;
export const JACK = 11;
export const QUEEN = 12;
export const KING = 13;
export const DECK: readonly Card[] = Array.from({ length: 52 }, (_, card) => card);

export const cardOf = (rank: number, suit: Suit): Card => (rank - 1) * 4 + suit;
export const rankOf = (card: Card): number => (card >> 2) + 1;
export const suitOf = (card: Card): Suit => (card & 3) as Suit;
export const isRedSuit = (suit: Suit): boolean => suit === 1 || suit === 2;
export const isRed = (card: Card): boolean => isRedSuit(suitOf(card));
