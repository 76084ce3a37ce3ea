import {
  type CardMove,
  faceDownCount,
  liftableCards,
  movesOf,
  type Position,
  type Random,
} from '../../src/engine';
import { solve, type Verdict } from '../../src/solver';
import { casualPositions } from '../coach/casual';
import { reshuffled } from '../coach/reshuffle';
import { drawnTo, movesInAPass, playDrawing, talonOf } from './games';
import { type Choice, type Theme, THEMES } from './themes';

const SEEDS = 1000;
const NODES = 20_000;
const LONGEST_PLAN = 3;
/** A trap whose game goes on for more card moves than this does not show its cost. */
const LONGEST_AGONY = 4;
export const RESHUFFLES = 40;

const verdictAfter = (position: Position, moves: readonly CardMove[]): Verdict =>
  solve(moves.reduce(playDrawing, position), { nodes: NODES }).verdict;

const everyCardMove = (position: Position): CardMove[] => [
  ...liftableCards(drawnTo(position, 0)).flatMap((card) => movesOf(position, card)),
  ...talonOf(position).flatMap((card, at) => movesOf(drawnTo(position, at + 1), card)),
];

/** The shortest ways to turn up a card. */
function revealPlans(start: Position): CardMove[][] {
  let lines = [{ position: start, moves: [] as CardMove[] }];
  for (let length = 1; length <= LONGEST_PLAN; length++) {
    lines = lines.flatMap(({ position, moves }) =>
      everyCardMove(position).map((move) => ({
        position: playDrawing(position, move),
        moves: [...moves, move],
      })),
    );
    const reveals = ({ position }: (typeof lines)[number]): boolean =>
      faceDownCount(position) < faceDownCount(start);
    const winning = lines.filter((line) => reveals(line) && verdictAfter(line.position, []) === 'winnable');
    if (winning.length > 0) return winning.map(({ moves }) => moves);
    lines = lines.filter((line) => !reveals(line));
  }
  return [];
}

/** The choices of a position that show a theme, and that the solver proves: one side wins, the other cannot. */
export function provenChoices(position: Position, theme: Theme, random: Random): Choice[] {
  const { tempts, shows } = THEMES[theme];
  const traps = movesInAPass(position).filter(
    (trap) =>
      tempts(position, trap) &&
      casualPositions(playDrawing(position, trap), random(SEEDS)).length <= LONGEST_AGONY + 1 &&
      verdictAfter(position, [trap]) === 'unwinnable',
  );
  if (traps.length === 0 || verdictAfter(position, []) !== 'winnable') return [];
  return revealPlans(position)
    .flatMap((right) => traps.map((trap) => ({ position, right, trap })))
    .filter(shows);
}

/** In how many reshuffles of the face-down cards each side can win: a fair choice does not rest on luck. */
export function winsBlind(
  { position, right, trap }: Choice,
  random: Random,
): { right: number; trap: number } {
  const samples = Array.from({ length: RESHUFFLES }, () => reshuffled(position, random));
  const wins = (moves: readonly CardMove[]): number =>
    samples.filter((sample) => verdictAfter(sample, moves) === 'winnable').length;
  return { right: wins(right), trap: wins([trap]) };
}
