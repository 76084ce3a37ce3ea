import { Check, FileDown, FileUp, type LucideIcon, Share, SquarePlus } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useServices } from '../../shell/services';
import type { Results } from '../../storage/results';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../ui/text';
import { BackupButtons } from './Backup';

function Step({ icon: Icon, children }: { icon: LucideIcon; children: ComponentChildren }): JSX.Element {
  return (
    <li class="step">
      <Icon aria-hidden="true" />
      <div class="stack">{children}</div>
    </li>
  );
}

/** On an iPhone the installed game starts empty, so the player's data travels in a file. */
export function InstallSteps({ results }: { results: Results }): JSX.Element {
  const { installer, navigation, offline } = useServices();
  return (
    <Sheet title={t('game.win.install')} onClose={navigation.back}>
      <p>
        {installer.mayBeErased.value && `${t('settings.install.erased')} `}
        {t('settings.install.startsEmpty')}
      </p>
      <ol class="steps">
        <Step icon={FileDown}>
          {t('settings.install.export')}
          <BackupButtons results={results} only="export" />
        </Step>
        <Step icon={Share}>{t('settings.install.share')}</Step>
        <Step icon={SquarePlus}>{t('settings.install.add')}</Step>
        <Step icon={Check}>{t(`settings.install.${offline.possible ? 'confirm' : 'confirmOnline'}`)}</Step>
        <Step icon={FileUp}>{t('settings.install.import')}</Step>
      </ol>
    </Sheet>
  );
}

/** For Safari on a computer, and for the game once it is installed on an iPhone. */
export function KeepData({ results }: { results: Results }): JSX.Element {
  const { installer, navigation } = useServices();
  const arriving = installer.apartFromBrowser;
  return (
    <Sheet title={t(arriving ? 'game.keep.import' : 'game.keep.title')} onClose={navigation.back}>
      <p>
        {arriving
          ? t('settings.install.arriving')
          : `${t('settings.install.erased')} ${t('settings.install.keepCopy')}`}
      </p>
      <div class="stack">
        <BackupButtons results={results} only={arriving ? 'import' : 'export'} />
      </div>
    </Sheet>
  );
}
