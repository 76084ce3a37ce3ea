import type { Facts } from '../../src/coach/judge/network/facts';
import { describe } from '../../src/coach/judge/network/features';
import type { Rater } from '../../src/coach/judge/network/network';
import { Glance } from '../../src/coach/judge/search/glance';
import { type Knowledge, knowledgeOf, slotOf, TURNING, turnUp } from '../../src/coach/judge/search/knowledge';
import { DECK, type DrawCount, layOut, type Random, shuffled } from '../../src/engine';

/** How much of a target comes from the rest of the game rather than from the next estimate: TD(λ). */
const LAMBDA = 0.5;
/** One plan in this many is picked at random, so that the network also meets the plans that it dislikes. */
const EXPLORATION = 40;
/** One game in this many opens as a casual player's would, for the judge must rate those positions too. */
const CARELESS_GAMES = 8;
const MAX_CARELESS_TURNS = 12;

/** A position about to turn up a card, and the chance that it should be given. */
export interface Example {
  readonly facts: Facts;
  readonly target: number;
}

interface Turn {
  readonly facts: Facts;
  /** With the best plan, before anything was played. */
  readonly chance: number;
  readonly strayed: boolean;
}

export class SelfPlay {
  private readonly glance: Glance;

  constructor(
    private readonly draw: DrawCount,
    rater: Rater,
    private readonly random: Random,
  ) {
    this.glance = new Glance(rater);
  }

  game(): { examples: Example[]; won: boolean } {
    const { glance, random } = this;
    const position = layOut(shuffled(DECK, random), this.draw);
    const knowledge = knowledgeOf(position);
    // The unseen cards are in random order, so any of them may be the next to turn up.
    const cards = position.columns.flatMap(({ down }) => down);
    const carelessTurns = random(CARELESS_GAMES) === 0 ? random(MAX_CARELESS_TURNS) : 0;
    const turns: Turn[] = [];
    let chance = glance.at(knowledge);
    while (glance.best >= 0) {
      const isCareless = turns.length < carelessTurns;
      if (isCareless) this.playCarelessly(knowledge);
      if (glance.best < 0) break;
      const { planner, best } = glance;
      const pick = random(EXPLORATION) === 0 ? random(Math.min(planner.plans.length, 12)) : best;
      const { rows, count, stage } = describe(planner.words, planner.plans[pick], knowledge);
      planner.copySets(planner.plans[pick], knowledge.sets);
      turnUp(knowledge, slotOf(cards[turns.length]));
      turns.push({
        facts: { rows: rows.slice(0, count), count, stage },
        chance,
        strayed: isCareless || pick !== best,
      });
      chance = glance.at(knowledge);
    }
    return { examples: examplesOf(turns, chance), won: chance === 1 };
  }

  /** Plays a few steps for no reason, short of turning up a card, and looks again. */
  private playCarelessly(knowledge: Knowledge): void {
    const { glance, random } = this;
    while (random(2) === 0) {
      const steps = glance.planner.openSteps(knowledge);
      const at = steps.length > 0 && glance.planner.replay(knowledge, [steps[random(steps.length)]]);
      if (at && glance.planner.words[at + TURNING] === 0) glance.planner.copySets(at, knowledge.sets);
    }
    glance.at(knowledge);
  }
}

/** What follows a turn that strayed says nothing of the turns before it. */
function examplesOf(turns: readonly Turn[], lastChance: number): Example[] {
  let target = lastChance;
  return turns.toReversed().map(({ facts, chance, strayed }) => {
    const example = { facts, target };
    target = strayed ? chance : LAMBDA * target + (1 - LAMBDA) * chance;
    return example;
  });
}
