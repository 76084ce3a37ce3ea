// What the commands make of a job's text.
import {
  after,
  type Card,
  dealCards,
  type DrawCount,
  fail,
  isFreshDeal,
  type Move,
  ok,
  parseDealNumber,
  parseMoves,
  type Position,
  replay,
  type Result,
  splitAtMoves,
} from '../engine';
import { checkNoneShown, checkStockSeen, type Fault, parseSighting, type Sighting } from '../engine/foreign';

const MAX_NUMBER_LENGTH = 24;

export type Read<Input> = (text: string, draw: DrawCount) => Result<Input, Fault>;

export interface PlayedGame {
  readonly start: Position;
  readonly moves: Move[];
  readonly end: Position;
}

/** Says whether a command can do without the cards written `??`, given the moves that follow. */
type Needs = (sighting: Sighting, moves: readonly Move[]) => Result<undefined, Fault>;

const faceUpCards: Needs = () => ok(undefined);
const everyCard: Needs = ({ standIns }) => (standIns.length > 0 ? fail('needsEveryCard') : ok(undefined));

/** The last move may turn up a card, since the odds are then a mean over all that it could be. */
const fairCards: Needs = (sighting, moves) => {
  const stock = checkStockSeen(sighting);
  return stock.ok ? checkNoneShown(sighting, moves.slice(0, -1)) : stock;
};

const positionWith =
  (needs: Needs): Read<Position> =>
  (text, draw) => {
    const sighting = parseSighting(text, draw);
    if (!sighting.ok) return sighting;
    const enough = needs(sighting.value, []);
    return enough.ok ? ok(sighting.value.position) : enough;
  };

/** `position ⇥ moves`. Where the first tab does not end a position, the first move does. */
const gameWith =
  (needs: Needs): Read<PlayedGame> =>
  (line, draw) => {
    const [first, ...rest] = line.trim().split('\t');
    let [sighting, text] = [parseSighting(first, draw), rest.join(' ')];
    if (!sighting.ok) {
      const [cards, moves] = splitAtMoves(line);
      [sighting, text] = [parseSighting(cards, draw), moves];
    }
    if (!sighting.ok) return sighting;
    const moves = parseMoves(text);
    if (!moves.ok) return moves;
    const enough = needs(sighting.value, moves.value);
    if (!enough.ok) return enough;
    const start = sighting.value.position;
    const end = replay(start, moves.value);
    return end.ok ? ok({ start, moves: moves.value, end: end.value }) : end;
  };

export const readPosition = positionWith(everyCard);
export const readFairPosition = positionWith(fairCards);
export const readFaceUp = positionWith(faceUpCards);
export const readGame = gameWith(everyCard);
export const readFairGame = gameWith(fairCards);

export const readLastMove: Read<{ before: Position; move: Move }> = (line, draw) => {
  const game = readGame(line, draw);
  if (!game.ok) return game;
  const { start, moves } = game.value;
  const move = moves.at(-1);
  return move ? ok({ before: after(start, moves.slice(0, -1)), move }) : fail('noMove');
};

/** The cards of a deal number, or of a fresh deal in any format. */
export const readDeal: Read<Card[]> = (text, draw) => {
  const number = parseDealNumber(text);
  if (number.ok) return ok(dealCards(number.value));
  const deal = readPosition(text, draw);
  // A short text was meant as a number.
  if (!deal.ok) return text.trim().length > MAX_NUMBER_LENGTH ? deal : number;
  const { columns, stock } = deal.value;
  if (!isFreshDeal(deal.value)) return number;
  return ok([...columns.flatMap(({ down, up }) => [...down, ...up]), ...stock]);
};

/** Whether a line is a job by itself, for some command. */
export const isJob = (line: string): boolean =>
  parseDealNumber(line).ok || parseSighting(splitAtMoves(line)[0], 1).ok;
