import { advise } from '../../src/coach/advice';
import { EMPTY_MEMORY, type Remark, silencedTopics, type Topic, TOPICS } from '../../src/coach/advice/memory';
import { spot } from '../../src/coach/advice/spot';
import { dealPosition } from '../../src/engine';
import { casualWins } from './casual';
import { mean, points, upTo } from './stats';

/** Past the deals on which the triggers were chosen. */
const FIRST_DEAL = 100_000;

type Silence = (remarks: readonly Remark[], moveCount: number) => readonly Topic[];

/** The player undoes each move that gets a remark, then plays the card that it names or holds the other back. */
function coachedGame(deal: number, silence: Silence): { won: number; remarks: Remark[] } {
  const remarks: Remark[] = [];
  const won = casualWins(dealPosition(deal, 1), deal, (before, move, moveCount) => {
    const said = advise(before, move, silence(remarks, moveCount));
    if (!said) return undefined;
    remarks.push({ topic: said.topic, moveCount });
    const source = spot(before, move).find(({ advice }) => JSON.stringify(advice) === JSON.stringify(said));
    return source?.instead ?? 'holdBack';
  });
  return { won, remarks };
}

export function benchAdvice(count = 500, ...topics: string[]): void {
  const deals = upTo(count).map((index) => FIRST_DEAL + index);
  const alone = deals.map((deal) => casualWins(dealPosition(deal, 1), deal));
  console.log(`Advice, ${count} draw-1 deals. Alone, the casual player wins ${points(alone)} %.`);

  function report(label: string, silence: Silence): void {
    const games = deals.map((deal) => coachedGame(deal, silence));
    const gain = points(games.map(({ won }, index) => won - alone[index]));
    const said = games.flatMap(({ remarks }) => remarks);
    const perGame = (topic: Topic): string =>
      `${topic} ${(said.filter((remark) => remark.topic === topic).length / count).toFixed(2)}`;
    const total = mean(games.map(({ remarks }) => remarks.length)).toFixed(2);
    console.log(`  ${label}: ${gain} points; ${total} remarks a game (${TOPICS.map(perGame).join(', ')})`);
  }

  if (topics.length === 0)
    report('as in the game', (remarks, moves) => silencedTopics(EMPTY_MEMORY, remarks, moves));
  for (const only of topics) {
    report(`${only}, no limit`, () => TOPICS.filter((topic) => only !== 'all' && topic !== only));
  }
}
