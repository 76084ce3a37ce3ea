import { Fragment, type JSX } from 'preact';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../ui/text';
import { closeSheet, openSheet } from '../navigation';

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

function Shortcuts(): JSX.Element {
  return (
    <Sheet title={t('settings.keys.title')} onClose={closeSheet}>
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

export const openShortcuts = (): void => openSheet(Shortcuts);
