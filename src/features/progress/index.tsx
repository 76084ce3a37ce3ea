import type { Routes } from '../../shell/routes';
import type { LaterServices } from '../../shell/services';
import { Statistics } from './Statistics';

export function progressFeature({
  navigation,
  results,
}: LaterServices): Pick<Routes, 'progress' | 'stats' | 'trophies'> {
  const progress = (): void =>
    navigation.open({ name: 'stats', address: ['stats'], Sheet: () => <Statistics results={results} /> });
  return { progress, stats: progress, trophies: progress };
}
