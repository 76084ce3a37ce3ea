import type { Routes } from '../../shell/routes';
import type { Services } from '../../shell/services';
import { NewGame } from './NewGame';
import { OtherGames } from './OtherGames';

/** The part of this feature that loads later. */
export const playSheets = ({ navigation }: Services): Pick<Routes, 'new' | 'games'> => ({
  new: () => navigation.open({ name: 'new', Sheet: NewGame }),
  games: () => navigation.open({ name: 'games', Sheet: OtherGames }),
});
