import { signal } from '@preact/signals';
import type { Routes } from '../../shell/routes';
import type { LaterServices } from '../../shell/services';
import type { Tally } from '../../storage/results';
import { keepDigests } from './digests';
import { ProgressScreen } from './ProgressScreen';
import { newView } from './view';

export function progressFeature(services: LaterServices): Pick<Routes, 'progress' | 'stats'> {
  const { navigation } = services;
  const inSight = signal<readonly Tally[]>([]);
  keepDigests(services, inSight);
  function progress(): void {
    const view = newView(inSight);
    navigation.open({ name: 'stats', address: ['stats'], Sheet: () => <ProgressScreen view={view} /> });
  }
  return { progress, stats: progress };
}
