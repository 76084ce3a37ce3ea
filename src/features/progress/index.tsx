import type { Routes } from '../../shell/routes';
import type { LaterServices } from '../../shell/services';
import { Statistics } from './Statistics';

export const progressFeature = ({ navigation, results }: LaterServices): Pick<Routes, 'stats'> => ({
  stats: () =>
    navigation.open({ name: 'stats', address: ['stats'], Sheet: () => <Statistics results={results} /> }),
});
