import type { JSX } from 'preact';
import type { RuleId } from '../../coach/method/card';
import { type DrawCount, excerpt } from '../../engine';
import type { Feature } from '../../shell/features';
import type { Arrival } from '../../shell/routes';
import type { LaterServices } from '../../shell/services';
import { keepWorstBlunder } from './blunders';
import { Hub } from './Hub';
import type { PuzzleMode } from './mode';
import { puzzleActivity } from './PuzzleChrome';
import { modeAfter, sitDown } from './sitting';
import type { Task } from './task';
import { Trainer } from './trainer';

const LADDER: PuzzleMode = { name: 'ladder' };

interface PuzzlesRoutes {
  training(): Arrival;
  /** The next one on the ladder. */
  puzzles(): Arrival;
  puzzlesOf(rule: RuleId, draw: DrawCount): Arrival;
  /** Takes up that stage of the course. */
  stagePuzzles(rule: RuleId): Arrival;
  dailyPuzzle(): Arrival;
  puzzle(id: string, mode?: PuzzleMode): Arrival;
}

declare module '../../shell/routes' {
  interface Routes extends PuzzlesRoutes {}
}

export function puzzlesFeature(services: LaterServices): Feature<PuzzlesRoutes> {
  const { changeSettings, clock, errands, events, games, navigation, notices } = services;
  const trainer = new Trainer(services);
  events.on('analysed', (game, analysis) => keepWorstBlunder(trainer, game, analysis));

  function openHub(): void {
    trainer.refresh();
    const Sheet = (): JSX.Element => <Hub trainer={trainer} play={(mode) => void play(mode)} />;
    navigation.open({ name: 'training', address: ['training'], Sheet });
  }

  const toHub = (): void =>
    navigation.layers.peek().at(-2)?.name === 'training' ? navigation.back() : openHub();

  function show(task: Task, mode: PuzzleMode): void {
    const sitting = sitDown(services, trainer, task, mode);
    const goOn = (): void => void play(modeAfter(sitting));
    // It gives away a better move in that game.
    if (task.own) games.scorekeeper.noteHelp(task.own.game);
    const visitor = puzzleActivity(services, trainer, sitting, { goOn, toHub });
    navigation.open({ name: 'puzzle', visitor, address: ['puzzle', task.id, mode] });
  }

  async function open(
    load: () => Promise<Task | undefined>,
    mode: PuzzleMode,
    onNone: () => void,
  ): Promise<void> {
    try {
      const loaded = await errands.run(async () => ({ task: await load() }));
      if (loaded) notices.noteLoad('puzzles', true);
      if (loaded?.task) show(loaded.task, mode);
      else if (loaded) onNone();
    } catch {
      notices.noteLoad('puzzles', false);
    }
  }

  const play = (mode: PuzzleMode): Promise<void> => open(() => trainer.next(mode), mode, toHub);

  return {
    routes: {
      training: openHub,
      puzzles: () => play(LADDER),
      puzzlesOf: (rule, draw) => play({ name: 'rule', rule, draw }),
      stagePuzzles(rule) {
        changeSettings({ stage: rule });
        return play({ name: 'stage', rule });
      },
      dailyPuzzle: () => play({ name: 'daily', day: clock.today() }),
      puzzle: (id, mode = LADDER) =>
        open(
          () => trainer.find(id.toLowerCase()),
          mode,
          () =>
            trainer.training.peek().cleared.includes(id)
              ? notices.showRefusal({ key: 'puzzles.cleared' })
              : notices.showError(
                  { key: 'game.error.link' },
                  { key: 'puzzles.unknown', values: { text: excerpt(id) } },
                ),
        ),
    },
    pages: ['puzzles', 'training'],
  };
}
