import { describe } from './features';
import { habitCost } from './habits';
import { chanceOf, type Network } from './network';
import { Planner, ROOT_CAPACITY, type Step } from './planner';
import { type Knowledge, lowestBit, TABLE_SIZE, turnUp, unseenCards, unseenCount } from './table';
import { shortest } from './trim';

/** Work is counted in tables met. Rating one costs about as much as meeting this many. */
const RATING_WORK = 10;
/** No deeper look starts if it is expected to go past this much work. One that takes twice that is given up. */
const BUDGETS = { 1: 250_000, 3: 100_000 };
/** In cards turned up. */
const MAX_DEPTH = 6;

const FIRST_PLANS = 200;
const LATER_PLANS = 30;
/** Plans that enter the race. Each deeper look halves them. */
const CONTENDERS = 8;
/** How far behind the best, in log-odds, a plan may be and still be looked into: now, and at later turns. */
const FIRST_MARGIN = 0.5;
const LATER_MARGIN = 0.15;
/** The chance of winning given up for each point of habit cost, so that near ties go to the natural plan. */
const HABIT_WORTH = 0.0002;

interface Contender {
  readonly plan: number;
  readonly chance: number;
}

/** Picks the plan with the best chance of winning, averaged over every card that could turn up next. */
export class Outlook {
  private readonly root = new Planner(ROOT_CAPACITY);
  /** One of each for every depth still to go. */
  private readonly planners = Array.from({ length: MAX_DEPTH }, () => new Planner(400));
  private readonly tables = Array.from({ length: MAX_DEPTH }, () => new Int32Array(TABLE_SIZE));
  private work = 0;

  constructor(private readonly network: Network) {}

  bestPlan(knowledge: Knowledge): readonly Step[] | undefined {
    const { root } = this;
    const unseen = unseenCount(knowledge.table, 0);
    let contenders = this.firstContenders(knowledge);
    let workOfAPlan = 0;
    const budget = BUDGETS[knowledge.draw];
    this.work = 0;
    for (let depth = 1; depth <= Math.min(unseen, MAX_DEPTH) && contenders.length > 1; depth++) {
      const before = this.work;
      if (before + contenders.length * workOfAPlan * (unseen - depth + 2) > budget) break;
      const rated = contenders.map(({ plan }) => ({
        plan,
        chance: this.chanceAfter(root, plan, knowledge, depth),
      }));
      if (this.work > 2 * budget) break;
      workOfAPlan = (this.work - before) / rated.length;
      contenders = this.leaders(rated, FIRST_MARGIN / (depth + 1)).slice(0, Math.max(2, CONTENDERS >> depth));
    }
    return contenders.length > 0 ? this.stepsOf(contenders[0].plan, knowledge) : undefined;
  }

  /** By the network alone. Plans that differ only by steps that can wait count as one. */
  private firstContenders(knowledge: Knowledge): Contender[] {
    const { root } = this;
    root.search(knowledge, FIRST_PLANS);
    const rated = root.plans.map((plan) => ({ plan, chance: chanceOf(this.logOdds(root, plan, knowledge)) }));
    const distinct = new Map<string, Contender>();
    for (const contender of this.leaders(rated, FIRST_MARGIN)) {
      const key = this.stepsOf(contender.plan, knowledge).join();
      if (!distinct.has(key) && distinct.set(key, contender).size === CONTENDERS) break;
    }
    return [...distinct.values()];
  }

  private stepsOf(plan: number, knowledge: Knowledge): readonly Step[] {
    return shortest(knowledge, this.root.steps(plan));
  }

  /** Best first, without those that trail by more than about `margin` in log-odds. */
  private leaders(rated: readonly Contender[], margin: number): Contender[] {
    const ranked = rated
      .map((contender) => ({
        ...contender,
        score: contender.chance - HABIT_WORTH * habitCost(this.root, contender.plan),
      }))
      .sort((a, b) => b.score - a.score);
    const [best] = ranked;
    return ranked.filter(({ score }) => best.score - score <= margin * best.chance * (1 - best.chance));
  }

  private logOdds(planner: Planner, plan: number, knowledge: Knowledge): number {
    this.work += RATING_WORK;
    return this.network.logOdds(describe(planner.words, plan, knowledge));
  }

  /** Each unseen card is as likely as another to be the one that `plan` turns up. */
  private chanceAfter(planner: Planner, plan: number, knowledge: Knowledge, depth: number): number {
    const next = { ...knowledge, table: this.tables[depth - 1] };
    const limit = 2 * BUDGETS[knowledge.draw];
    let total = 0;
    for (let side = 0; side < 2; side++) {
      for (let set = unseenCards(planner.words, plan, side); set && this.work <= limit; set &= set - 1) {
        for (let word = 0; word < TABLE_SIZE; word++) next.table[word] = planner.words[plan + word];
        turnUp(next, side * 32 + lowestBit(set));
        total += this.chanceAt(next, depth - 1);
      }
    }
    return total / unseenCount(planner.words, plan);
  }

  /** The player then picks a plan, again without seeing what it turns up. */
  private chanceAt(knowledge: Knowledge, depth: number): number {
    const planner = this.planners[depth];
    const allKnown = unseenCount(knowledge.table, 0) === 0;
    if (allKnown && knowledge.draw === 1) return 1;
    if (allKnown) {
      const wins = planner.emptyStock(knowledge) !== undefined;
      this.work += planner.size;
      return Number(wins);
    }
    planner.search(knowledge, LATER_PLANS);
    this.work += planner.size;
    if (planner.plans.length === 0) return 0;
    const logOdds = planner.plans.map((plan) => this.logOdds(planner, plan, knowledge));
    const best = Math.max(...logOdds);
    if (depth === 0) return chanceOf(best);

    const first = logOdds.indexOf(best);
    const chance = this.chanceAfter(planner, planner.plans[first], knowledge, depth);
    logOdds[first] = -Infinity;
    const next = Math.max(...logOdds);
    if (chance === 1 || next < best - LATER_MARGIN) return chance;
    return Math.max(
      chance,
      this.chanceAfter(planner, planner.plans[logOdds.indexOf(next)], knowledge, depth),
    );
  }
}
