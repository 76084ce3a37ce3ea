// Second opinions on the judge, from whole games on re-deals that it never saw.
import { steadyWins } from '../../src/coach/players/steady';
import { expertFor } from '../../src/coach/judge/expert';
import { cardAt, knowledgeOf, slotOf, turnUp } from '../../src/coach/judge/search/knowledge';
import { movedSlot } from '../../src/coach/judge/search/planner';
import { after, mean, type Move, type Position, type Random } from '../../src/engine';
import { reshuffled } from './reshuffle';
import { upTo } from './stats';

/** The network plays alone to the end. */
export function networkWins(start: Position): boolean {
  const { glance } = expertFor(start);
  const knowledge = knowledgeOf(start);
  const piles = start.columns.map(({ down, up }) => [...down, up[0]]);
  let chance = glance.at(knowledge);
  while (glance.best >= 0) {
    const plan = glance.planner.plans[glance.best];
    const head = cardAt(movedSlot(glance.planner.lastStep(plan)));
    const pile = piles.find((cards) => cards.at(-1) === head)!;
    pile.pop();
    glance.planner.copySets(plan, knowledge.sets);
    turnUp(knowledge, slotOf(pile[pile.length - 1]));
    chance = glance.at(knowledge);
  }
  return chance === 1;
}

/** The steady player shares nothing with the network, but is too weak to judge draw 3. */
const refereeWins = (position: Position): boolean =>
  position.draw === 1 ? steadyWins(position) : networkWins(position);

/** For each of endless re-deals: 1 if only `better` wins, -1 if only `worse` does. */
export function* gapsOf(
  before: Position,
  better: readonly Move[],
  worse: readonly Move[],
  random: Random,
  wins = refereeWins,
): Generator<number, never> {
  for (;;) {
    const redealt = reshuffled(before, random);
    yield Number(wins(after(redealt, better))) - Number(wins(after(redealt, worse)));
  }
}

/** How much more often `better` wins than `worse`, on the same re-deals. */
export function trueCost(
  before: Position,
  worse: readonly Move[],
  better: readonly Move[],
  redeals: number,
  random: Random,
  wins = refereeWins,
): number {
  const gaps = gapsOf(before, better, worse, random, wins);
  return mean(upTo(redeals).map(() => gaps.next().value));
}
