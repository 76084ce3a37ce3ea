import { batch } from '@preact/signals';
import { dealPosition, Game } from '../engine';
import type { DealChoice } from '../session/dealer';
import type { Opening } from '../session/origins';
import { t } from '../ui/text';
import type { Services } from './services';

/** Changes the player's game and shows it, as one change of the page. */
export function goToTable({ navigation }: Services, changeGame: () => unknown): void {
  batch(() => {
    changeGame();
    navigation.showOwnTable();
  });
}

/** Finds a deal and hands it to `begin`, unless the player has moved on by then. */
export async function deal(
  services: Services,
  choice: DealChoice,
  begin: (opening: Opening) => void,
): Promise<void> {
  const { dealer, errands, notices } = services;
  const origin = await errands.run((signal) => dealer.take(choice, signal));
  goToTable(services, () => begin({ game: new Game(dealPosition(origin.deal, choice.draw)), origin }));
  notices.announce(t('game.said.dealt'));
}

/** Whether a link is for the `invitation` route. Reading it properly loads later. */
export const mayInvite = (text: string): boolean => /(daily|beat)[=%]/i.test(text);
