import { dealPosition, Game } from '../../engine';
import { dailyId } from '../../session/origins';
import { goToTable } from '../../shell/deal';
import type { Routes } from '../../shell/routes';
import type { LaterServices } from '../../shell/services';
import { Daily } from './Daily';

export function dailyFeature(services: LaterServices): Pick<Routes, 'daily' | 'calendar'> {
  const { ask, clock, errands, games, navigation, results, store } = services;

  async function play(day: string): Promise<void> {
    const begun = store.games
      .list()
      .find(({ info, status }) => info.daily === day && !info.givenUp && status !== 'won');
    if (begun) return goToTable(services, () => games.resume(begun.slot));
    const deal = await errands.run((signal) => ask('dailyDeal', [day], { signal }));
    if (deal === undefined) return;
    const origin = { id: dailyId(day), deal, daily: day };
    goToTable(services, () => games.start({ game: new Game(dealPosition(deal, 1)), origin }));
  }

  const calendar = (): void =>
    navigation.open({
      name: 'calendar',
      Sheet: () => <Daily results={results} onPlay={(day) => void play(day)} />,
    });

  return {
    calendar,
    async daily() {
      const { won } = await errands.run(() => results.dailyDays());
      if (won.includes(clock.today())) calendar();
      else await play(clock.today());
    },
  };
}
