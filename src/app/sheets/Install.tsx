import { Check, Share, SquarePlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../ui/text';
import { installPrompt } from '../install';
import { closeSheet, openSheet } from '../navigation';

const STEPS = [
  ['share', Share],
  ['add', SquarePlus],
  ['confirm', Check],
] as const;

function InstallSteps(): JSX.Element {
  return (
    <Sheet title={t('game.win.install')} onClose={closeSheet}>
      {STEPS.map(([step, Icon]) => (
        <p key={step} class="step">
          <Icon aria-hidden="true" />
          {t(`settings.install.${step}`)}
        </p>
      ))}
    </Sheet>
  );
}

export function install(): void {
  const offer = installPrompt.value;
  if (!offer) return openSheet(InstallSteps);
  // A browser's prompt serves once.
  installPrompt.value = undefined;
  void offer.prompt();
}
