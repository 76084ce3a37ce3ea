import { type Position, seededRandom, shuffled } from '../../../engine';
import { unseenCards } from '../../patterns';
import type { Rater } from '../network/network';
import { Glance } from './glance';
import { SETS_SIZE, type Slot, slotOf, TURNING, turnUp } from './knowledge';
import type { Plan } from './outlook';
import { movedSlot } from './planner';

/** Cards turned up before the network takes over. A whole game would cost more, and add more noise than it took away. */
const HORIZON = 6;
/** Any seed would do. With a fixed one, a verdict depends on the position alone. */
const SEED = 1;

/** Plays plans out on re-deals of the face-down cards, by the network alone. */
export class Playouts {
  private readonly glance: Glance;
  private readonly sets = new Int32Array(SETS_SIZE);
  /** By slot, the column of each card that lies on face-down ones. */
  private readonly columns = new Uint8Array(64);

  constructor(rater: Rater) {
    this.glance = new Glance(rater);
  }

  /** For each of endless re-deals, how much better the first plan does than the second. */
  *gaps(position: Position, first: Plan, second: Plan): Generator<number, never> {
    const random = seededRandom(SEED);
    const unseen = unseenCards(position).map(slotOf);
    for (;;) {
      const order = shuffled(unseen, random);
      // Each card takes each place in turn, which evens out the luck.
      for (const [shift] of order.entries()) {
        const cards = [...order.slice(shift), ...order.slice(0, shift)];
        const piles = position.columns.map(({ down }) => cards.splice(0, down.length));
        yield this.playOut(position, piles, first) - this.playOut(position, piles, second);
      }
    }
  }

  private playOut(position: Position, piles: readonly Slot[][], { steps, turning }: Plan): number {
    const { glance, sets, columns } = this;
    for (const [column, { up }] of position.columns.entries())
      if (up.length > 0) columns[slotOf(up[0])] = column;
    const knowledge = { ...turning, sets };
    sets.set(turning.sets);
    let head = movedSlot(steps[steps.length - 1]);
    for (let turn = 1; ; turn++) {
      const card = piles[columns[head]][sets[TURNING] - 1];
      columns[card] = columns[head];
      turnUp(knowledge, card);
      const chance = glance.at(knowledge);
      if (glance.best < 0 || turn === HORIZON) return chance;
      const plan = glance.planner.plans[glance.best];
      glance.planner.copySets(plan, sets);
      head = movedSlot(glance.planner.lastStep(plan));
    }
  }
}
