// Second opinions on the judge, from whole games on re-deals that it never saw.
import { habitsWin } from '../../src/coach/levels';
import { expertFor } from '../../src/coach/judge/expert';
import { cardAt, knowledgeOf, slotOf, turnUp } from '../../src/coach/judge/search/knowledge';
import { movedSlot } from '../../src/coach/judge/search/planner';
import { after, type Move, type Position, type Random } from '../../src/engine';
import { reshuffled } from './reshuffle';

/** The network plays alone to the end. */
function networkWins(start: Position): boolean {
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

/** The fixed habits share nothing with the network, but are too weak to judge draw 3. */
const wins = (position: Position): number =>
  Number(position.draw === 1 ? habitsWin(position) : networkWins(position));

/** How much more often `better` wins than `move`, on the same re-deals. */
export function trueCost(
  before: Position,
  move: Move,
  better: readonly Move[],
  redeals: number,
  random: Random,
): number {
  let total = 0;
  for (let count = 0; count < redeals; count++) {
    const redealt = reshuffled(before, random);
    total += wins(after(redealt, better)) - wins(after(redealt, [move]));
  }
  return total / redeals;
}
