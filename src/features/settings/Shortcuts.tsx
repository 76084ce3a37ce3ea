import { Fragment, type JSX } from 'preact';
import { useServices } from '../../shell/services';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../ui/text';

const COMMANDS = [
  'focus',
  'pick',
  'letGo',
  'column',
  'waste',
  'draw',
  'home',
  'hint',
  'undo',
  'redo',
  'new',
  'list',
] as const;

export function Shortcuts(): JSX.Element {
  const { navigation } = useServices();
  return (
    <Sheet title={t('settings.keys.title')} onClose={navigation.back}>
      <dl class="keys">
        {COMMANDS.map((command) => (
          <Fragment key={command}>
            <dt>
              {t(`settings.keys.${command}.keys`)
                .split(', ')
                .map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
            </dt>
            <dd>{t(`settings.keys.${command}.does`)}</dd>
          </Fragment>
        ))}
      </dl>
    </Sheet>
  );
}
