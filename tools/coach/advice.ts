import { faultOf } from '../../src/coach/judge';
import { adviceOn, EMPTY_MEMORY, type Remark, silencedThemes } from '../../src/coach/judge/advice';
import { dealPosition, mean } from '../../src/engine';
import { casualWins } from '../../src/coach/players/casual';
import { points, upTo } from './stats';

const FIRST_DEAL = 100_000;

/** The player undoes each move that gets a remark, and holds that card back. */
function coachedGame(deal: number): { won: number; remarks: number } {
  const remarks: Remark[] = [];
  const won = casualWins(dealPosition(deal, 1), deal, (before, move, moveCount) => {
    const fault = faultOf(before, move);
    const said = fault && adviceOn(fault, silencedThemes(EMPTY_MEMORY, remarks, moveCount));
    if (said) remarks.push({ theme: fault.theme, moveCount });
    return said && 'holdBack';
  });
  return { won, remarks: remarks.length };
}

export function benchAdvice(count = 300): void {
  const deals = upTo(count).map((index) => FIRST_DEAL + index);
  const alone = deals.map((deal) => casualWins(dealPosition(deal, 1), deal));
  const games = deals.map(coachedGame);
  const gain = points(games.map(({ won }, index) => won - alone[index]));
  console.log(`Advice, ${count} draw-1 deals. Alone, the casual player wins ${points(alone)} %.`);
  console.log(
    `  Coached: ${gain} points, for ${mean(games.map(({ remarks }) => remarks)).toFixed(2)} remarks a game`,
  );
}
