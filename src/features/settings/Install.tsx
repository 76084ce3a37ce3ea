import { Check, Share, SquarePlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useServices } from '../../shell/services';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../ui/text';

const STEPS = [
  ['share', Share],
  ['add', SquarePlus],
  ['confirm', Check],
] as const;

export function InstallSteps(): JSX.Element {
  const { navigation } = useServices();
  return (
    <Sheet title={t('game.win.install')} onClose={navigation.back}>
      {STEPS.map(([step, Icon]) => (
        <p key={step} class="step">
          <Icon aria-hidden="true" />
          {t(`settings.install.${step}`)}
        </p>
      ))}
    </Sheet>
  );
}
