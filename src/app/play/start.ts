import { dealPosition, Game } from '../../engine';
import { t } from '../../ui/text';
import { forgetLink } from '../address';
import { announce } from '../notices';
import { putOnTable } from './current';
import { type Choice, takeDeal } from './deals';
import { type Origin, Session } from './session';

/** Starts a game and leaves any other as it is, to be resumed from the menu. */
export function startGame(game: Game, origin: Origin): void {
  putOnTable(Session.create(game, origin));
  forgetLink();
}

let dealing = false;

/** Whether it dealt: a second press, while a deal is being looked for, does not. */
export async function startDeal(choice: Choice): Promise<boolean> {
  if (dealing) return false;
  dealing = true;
  const origin = await takeDeal(choice);
  dealing = false;
  startGame(new Game(dealPosition(origin.deal, choice.draw)), origin);
  announce(t('game.said.dealt'));
  return true;
}
