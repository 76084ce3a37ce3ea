import { signal } from '@preact/signals';
import type { RuleId } from '../../coach/method/card';
import { lastOf } from '../../coach/patterns';
import { loadEntries } from '../../coach/puzzles/catalogue';
import { entriesFor, nextInRun, nextOnLadder, puzzleOfDay } from '../../coach/puzzles/pick';
import type { Entry } from '../../coach/puzzles/types';
import { ratingOf } from '../../player/rating';
import { puzzlesOfStage, solvedOf } from '../../player/stage-puzzles';
import type { DrawCount } from '../../engine';
import { drillsToOffer } from '../../shell/drills';
import { type PuzzleMode, subjectOf } from './mode';
import type { LaterServices } from '../../shell/services';
import { dayNumber } from '../../storage/days';
import { daysUntilDue, drillAfter, dueDrills } from '../../player/drills';
import type { Drill, Training } from '../../storage/training';
import { ownTask, puzzleTask, type Task } from './task';

/** What an attempt changed. */
export interface Outcome {
  readonly solved: boolean;
  /** The points of rating won or lost, if it was a first attempt. */
  readonly change?: number;
  /** Whether it made the longest run so far. */
  readonly isRecord: boolean;
}

/** Picks what to solve, and keeps the rating and the schedule. */
export class Trainer {
  /** As last read or written. */
  readonly training;
  private readonly lately: string[] = [];
  /** The catalogue, once a task has been looked for. */
  private entries: readonly Entry[] = [];

  constructor(
    private readonly needs: Pick<LaterServices, 'ask' | 'clock' | 'results' | 'settings' | 'store'>,
  ) {
    this.training = signal(needs.store.training.load());
  }

  get draw(): DrawCount {
    const { puzzleDraw, draw } = this.needs.settings.value;
    return puzzleDraw || draw;
  }

  /** How many puzzles the run under way has solved. It lasts until a failure, whatever page is left. */
  get run(): number {
    return this.training.value.run?.solved ?? 0;
  }

  solvedIn(rule: RuleId): number {
    return puzzlesOfStage(rule, solvedOf(this.entries, this.training.value.attempts));
  }

  /** Another tab, or an import, may have written since. */
  refresh(): Training {
    return (this.training.value = this.needs.store.training.load());
  }

  update(change: (now: Training) => Training): void {
    this.training.value = this.needs.store.training.update(change);
  }

  async find(id: string): Promise<Task | undefined> {
    this.refresh();
    this.entries = await loadEntries();
    const entry = this.entries.find((each) => each.id === id);
    if (entry) return puzzleTask(entry);
    const drills = await drillsToOffer(this.needs);
    const own = Object.hasOwn(drills, id) ? drills[id].own : undefined;
    return own && this.heardAgain(ownTask(id, own));
  }

  /** Nothing once no drill is left to go over. */
  async next(mode: PuzzleMode): Promise<Task | undefined> {
    const { attempts, run } = this.refresh();
    const met = { attempts, lately: run ? [run.last, ...this.lately] : this.lately };
    const entries = (this.entries = await loadEntries());
    const { rating } = ratingOf(attempts);
    switch (mode.name) {
      case 'daily':
        return puzzleTask(puzzleOfDay(entries, dayNumber(mode.day)));
      case 'drills':
        return this.firstDue();
      case 'run':
        return puzzleTask(nextInRun(entriesFor(entries, this.draw), this.run, met));
      case 'rule':
        return puzzleTask(nextOnLadder(entriesFor(entries, mode.draw, subjectOf(mode)), rating, met));
      case 'theme':
      case 'stage':
        return puzzleTask(nextOnLadder(entriesFor(entries, this.draw, subjectOf(mode)), rating, met));
      case 'ladder':
        // What is due takes every other turn.
        return (
          (mode.afterDrill ? undefined : await this.firstDue()) ??
          puzzleTask(nextOnLadder(entriesFor(entries, this.draw), rating, met))
        );
    }
  }

  isDue(id: string): boolean {
    const drill = this.training.value.drills[id] as Drill | undefined;
    return drill !== undefined && daysUntilDue(drill, this.needs.clock.today()) <= 0;
  }

  /** Whether a failure would cost rating, a drill's progress, or a run. */
  isAtStake({ id, rating }: Task, mode: PuzzleMode): boolean {
    const { attempts, drills } = this.training.value;
    return mode.name === 'run' || (rating !== undefined && !(id in attempts)) || Boolean(drills[id]?.wins);
  }

  /** A reload brings a run back to its last puzzle, which does not count again. */
  outcomeInRun(id: string, mode: PuzzleMode): Outcome | undefined {
    const { run } = this.training.value;
    return mode.name === 'run' && run?.last === id ? { solved: run.solved > 0, isRecord: false } : undefined;
  }

  /** The first ending of an attempt, with no help and no second try. */
  settle({ id, rating }: Task, mode: PuzzleMode, solved: boolean): Outcome {
    const [before, at] = [this.refresh(), this.needs.clock.now()];
    const isFirst = rating !== undefined && !(id in before.attempts);
    const run = mode.name === 'run' && solved ? this.run + 1 : 0;
    this.lately.push(id);
    this.update((now) => {
      const drill = drillAfter(now.drills[id], solved, at);
      return {
        ...now,
        attempts: isFirst ? { ...now.attempts, [id]: { at, solved, rating } } : now.attempts,
        drills: drill ? { ...now.drills, [id]: drill } : now.drills,
        bestRun: Math.max(now.bestRun, run),
        run: mode.name === 'run' ? { solved: run, last: id, at } : now.run,
      };
    });
    const change = ratingOf(this.training.value.attempts).rating - ratingOf(before.attempts).rating;
    return { solved, change: isFirst ? change : undefined, isRecord: run > before.bestRun };
  }

  /** A day's puzzle is done once it is solved, at any try. */
  markDay(day: string): void {
    this.update((now) => (now.days.includes(day) ? now : { ...now, days: [...now.days, day].sort() }));
  }

  /** An earlier judge may have blamed a move that today's does not: that drill is dropped. */
  private async heardAgain(task: Task | undefined): Promise<Task | undefined> {
    if (!task) return undefined;
    const { id, problem } = task;
    const { start, tempting } = problem;
    const comparison = await this.needs.ask('compareMove', [...lastOf(start, tempting), 'random']);
    if (!comparison || ('verdict' in comparison && comparison.verdict === 'worse')) return task;
    this.update((now) => ({
      ...now,
      drills: Object.fromEntries(Object.entries(now.drills).filter(([other]) => other !== id)),
      cleared: [...now.cleared, id],
    }));
    return undefined;
  }

  private async firstDue(): Promise<Task | undefined> {
    for (const id of dueDrills(await drillsToOffer(this.needs), this.needs.clock.today())) {
      const task = await this.find(id);
      if (task) return task;
    }
    return undefined;
  }
}
