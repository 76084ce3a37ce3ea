import { analyse, isMistake, playedMoves } from '../../src/coach/judge';
import { judgesLine, opens } from '../../src/coach/judge/weigh';
import { isSafeMove } from '../../src/coach/patterns';
import { dealPosition, DRAW_COUNTS, type DrawCount, mean, seededRandom } from '../../src/engine';
import { casualGame } from '../../src/coach/players/casual';
import { networkWins, trueCost } from './referee';
import { timed, timings, upTo } from './stats';

const FIRST_DEAL = 800_000;
/** Every decision gets a few re-deals; those that look costly, or were blamed, get many fresh ones. */
const REDEALS = { screening: 24, measuring: 300 };
const LOOKS_COSTLY = 0.1;

interface Checked {
  readonly cost: number;
  /** To the network, which recovers from moves that ruin the steady player. */
  readonly strongCost: number;
  readonly isBlamed: boolean;
}

function checkGame(deal: number, draw: DrawCount): { ms: number; accuracy: number; checked: Checked[] } {
  const start = dealPosition(deal, draw);
  const moves = casualGame(start, deal);
  const { value: analysis, ms } = timed(() => analyse(start, moves));
  const random = seededRandom(deal);
  const checked = [...playedMoves(start, moves)].flatMap(({ number, before, move }): Checked[] => {
    const isBlamed = analysis.moments.some((moment) => moment.move === number && isMistake(moment));
    if (!isBlamed && (move.type === 'draw' || isSafeMove(before, move))) return [];
    const better = judgesLine(before);
    if (!better || opens(better, move)) return [];
    if (!isBlamed && trueCost(before, [move], better, REDEALS.screening, random) < LOOKS_COSTLY) return [];
    const cost = trueCost(before, [move], better, REDEALS.measuring, random);
    const strongCost =
      draw === 3 ? cost : trueCost(before, [move], better, REDEALS.measuring, random, networkWins);
    return [{ cost, strongCost, isBlamed }];
  });
  return { ms, accuracy: analysis.accuracy, checked };
}

export function benchJudge(count = 50): void {
  for (const draw of DRAW_COUNTS) {
    const games = upTo(count).map((index) => checkGame(FIRST_DEAL + index, draw));
    const checked = games.flatMap((game) => game.checked);
    const share = (among: readonly Checked[], test: (each: Checked) => boolean): string =>
      `${among.filter(test).length} of ${among.length}`;
    const blamed = checked.filter(({ isBlamed }) => isBlamed);
    console.log(`Judge, draw ${draw}, ${count} casual games: ${timings(games)}`);
    console.log(`  mean accuracy ${mean(games.map(({ accuracy }) => accuracy)).toFixed(0)}`);
    console.log(
      `  mistakes and blunders that prove worse by 3 points: ${share(blamed, ({ cost }) => cost >= 0.03)}`,
    );
    for (const least of [0.25, 0.1]) {
      const [byReferee, byNetwork] = (['cost', 'strongCost'] as const).map((key) =>
        share(
          checked.filter((each) => each[key] >= least),
          ({ isBlamed }) => isBlamed,
        ),
      );
      console.log(
        `  blamed, of the moves that cost ${100 * least} points: ${byReferee}; that cost the network as much: ${byNetwork}`,
      );
    }
  }
}
