// Teaches the hints' network by self-play and prints its weights. See docs/hints.md.
import { describe, ROWS } from '../../src/coach/hint/features';
import { chanceOf, type Network } from '../../src/coach/hint/network';
import { Planner } from '../../src/coach/hint/planner';
import { type Knowledge, knowledgeOf, slotOf, TABLE_SIZE, turnUp } from '../../src/coach/hint/table';
import { DECK, type DrawCount, layOut, seededRandom, shuffled } from '../../src/engine';
import { Learner } from './learner';

const RATE = 0.03;
/** How much of a target comes from the rest of the game rather than from the next estimate: TD(λ). */
const LAMBDA = 0.4;
/** One plan in this many is picked at random, so that the network also meets the plans that it dislikes. */
const EXPLORATION = 60;
const MEMORY = 50_000;
const REPLAYS = 2;
const GAMES_A_BATCH = 200;

interface Turn {
  readonly facts: Uint16Array;
  /** Of the plan that the network preferred. */
  readonly chance: number;
  readonly explored: boolean;
}

const random = seededRandom(0);
const planner = new Planner(300);

/** Plays one plan, up to the card that it turns up. */
function playTurn(knowledge: Knowledge, network: Network): Turn | undefined {
  planner.search(knowledge, 30);
  const { plans, words } = planner;
  if (plans.length === 0) return undefined;
  const logOdds = plans.map((plan) => network.logOdds(describe(words, plan, knowledge)));
  const best = logOdds.indexOf(Math.max(...logOdds));
  const pick = random(EXPLORATION) === 0 ? random(Math.min(plans.length, 12)) : best;
  const { rows, count } = describe(words, plans[pick], knowledge);
  for (let word = 0; word < TABLE_SIZE; word++) knowledge.table[word] = words[plans[pick] + word];
  return { facts: rows.slice(0, count), chance: chanceOf(logOdds[best]), explored: pick !== best };
}

function playGame(draw: DrawCount, network: Network): { turns: Turn[]; won: boolean } {
  const position = layOut(shuffled(DECK, random), draw);
  const knowledge = knowledgeOf(position);
  const turns: Turn[] = [];
  // The unseen cards are in random order, so any of them may be the next to turn up.
  for (const card of position.columns.flatMap(({ down }) => down)) {
    const turn = playTurn(knowledge, network);
    if (!turn) return { turns, won: false };
    turns.push(turn);
    turnUp(knowledge, slotOf(card));
  }
  return { turns, won: draw === 1 || planner.emptyStock(knowledge) !== undefined };
}

function train(draw: DrawCount, games: number): Learner {
  const learner = new Learner(ROWS[draw], random);
  const memory: { facts: Uint16Array; target: number }[] = [];
  let network = learner.settle();
  let [met, wins] = [0, 0];
  for (let game = 1; game <= games; game++) {
    const { turns, won } = playGame(draw, network);
    let target = Number(won);
    for (const { facts, chance, explored } of turns.toReversed()) {
      memory[met++ % MEMORY] = { facts, target };
      target = explored ? chance : LAMBDA * target + (1 - LAMBDA) * chance;
    }
    for (let replay = 0; replay < REPLAYS * turns.length; replay++) {
      const example = memory[random(memory.length)];
      learner.learn(example.facts, example.target, RATE * (1 - game / games));
    }
    if (game % GAMES_A_BATCH === 0 || game === games) network = learner.settle();
    wins += Number(won);
    if (game % 20_000 === 0) {
      console.error(`${game} games, ${(wins / 200).toFixed(1)} % of the last 20,000 won`);
      wins = 0;
    }
  }
  return learner;
}

const [draw, games] = process.argv.slice(2).map(Number);
if ((draw === 1 || draw === 3) && Number.isInteger(games) && games > 0) {
  console.log(JSON.stringify(train(draw, games).weights(), undefined, 2));
} else {
  console.error('Usage: tsx tools/hints/train.ts <draw: 1 or 3> <games> > weights.json');
  process.exitCode = 1;
}
