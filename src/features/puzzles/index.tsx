import type { JSX } from 'preact';
import { excerpt } from '../../engine';
import type { PuzzleMode, Routes } from '../../shell/routes';
import type { LaterServices } from '../../shell/services';
import { keepWorstBlunder } from './blunders';
import { Hub } from './Hub';
import { puzzleActivity } from './PuzzleChrome';
import { modeAfter, sitDown } from './sitting';
import type { Task } from './task';
import { Trainer } from './trainer';

type Puzzles = Pick<Routes, 'dailyPuzzle' | 'keepBlunder' | 'puzzle' | 'puzzles' | 'puzzlesOf' | 'training'>;

const LADDER: PuzzleMode = { name: 'ladder' };

export function puzzlesFeature(services: LaterServices): Puzzles {
  const { clock, errands, games, navigation, notices } = services;
  const trainer = new Trainer(services);

  function openHub(): void {
    trainer.refresh();
    const Sheet = (): JSX.Element => (
      <Hub services={services} trainer={trainer} play={(mode) => void play(mode)} />
    );
    navigation.open({ name: 'training', address: ['training'], Sheet });
  }

  const toHub = (): void =>
    navigation.layers.peek().at(-2)?.name === 'training' ? navigation.back() : openHub();

  function show(task: Task, mode: PuzzleMode): void {
    const sitting = sitDown(services, trainer, task, mode);
    const goOn = (): void => void play(modeAfter(sitting, clock.now()));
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
      const task = await errands.run(load);
      if (task) show(task, mode);
      else onNone();
    } catch {
      notices.showFault({ key: 'game.fault.load' });
    }
  }

  const play = (mode: PuzzleMode): Promise<void> => open(() => trainer.next(mode), mode, toHub);

  return {
    training: openHub,
    puzzles: () => play(LADDER),
    puzzlesOf: (theme) => play({ name: 'theme', theme }),
    dailyPuzzle: () => play({ name: 'daily', day: clock.today() }),
    puzzle: (id, mode = LADDER) =>
      open(
        () => trainer.find(id.toLowerCase()),
        mode,
        () =>
          notices.showFault(
            { key: 'game.fault.link' },
            { key: 'puzzles.unknown', values: { text: excerpt(id) } },
          ),
      ),
    keepBlunder: (game, analysis) => keepWorstBlunder(trainer, game, analysis),
  };
}
