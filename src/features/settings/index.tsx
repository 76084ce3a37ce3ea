import type { Routes } from '../../shell/routes';
import type { LaterServices } from '../../shell/services';
import { InstallSteps, KeepData } from './Install';
import { Settings } from './Settings';
import { Shortcuts } from './Shortcuts';

export function settingsFeature({
  installer,
  navigation,
  results,
}: LaterServices): Pick<Routes, 'settings' | 'shortcuts' | 'install'> {
  return {
    settings: () => navigation.open({ name: 'settings', Sheet: () => <Settings results={results} /> }),
    shortcuts: () => navigation.open({ name: 'shortcuts', Sheet: Shortcuts }),
    install() {
      const Steps = installer.byHand ? InstallSteps : KeepData;
      if (!installer.prompt()) navigation.open({ name: 'install', Sheet: () => <Steps results={results} /> });
    },
  };
}
