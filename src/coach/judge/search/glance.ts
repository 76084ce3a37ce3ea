import { describe } from '../network/features';
import { chanceOf, type Rater } from '../network/network';
import { type Knowledge, unseenCount } from './knowledge';
import { Planner } from './planner';

const CAPACITY = 400;
const PLANS = 30;
/** Work is counted in nodes met. Rating one costs about as much as meeting this many. */
const RATING_WORK = 10;

/** A look at a position by the network alone: a few dozen microseconds. What it holds lasts until the next look. */
export class Glance {
  readonly planner = new Planner(CAPACITY);
  /** The log-odds of each of the planner's plans. */
  readonly ratings: number[] = [];
  /** The index of the best plan, or -1 if there is none: the game is then decided. */
  best = -1;
  work = 0;

  constructor(private readonly rater: Rater) {}

  /** The chance of winning with the best plan. */
  at(knowledge: Knowledge): number {
    const { planner, ratings } = this;
    this.best = -1;
    ratings.length = 0;
    if (unseenCount(knowledge.sets, 0) === 0) {
      if (knowledge.draw === 1) return 1;
      const wins = planner.emptyStock(knowledge) !== undefined;
      this.work += planner.size;
      return Number(wins);
    }
    planner.search(knowledge, PLANS);
    this.work += planner.size + RATING_WORK * planner.plans.length;
    for (const plan of planner.plans) {
      const rating = this.rater.logOdds(describe(planner.words, plan, knowledge));
      if (this.best < 0 || rating > ratings[this.best]) this.best = ratings.length;
      ratings.push(rating);
    }
    return this.best < 0 ? 0 : chanceOf(ratings[this.best]);
  }
}
