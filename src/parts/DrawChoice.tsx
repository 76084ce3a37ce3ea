import type { JSX } from 'preact';
import { DRAW_COUNTS, type DrawCount } from '../engine';
import { Choice } from '../ui/fields';
import { t } from '../ui/text';

export function DrawChoice(props: { value: DrawCount; onChange: (draw: DrawCount) => void }): JSX.Element {
  const options = DRAW_COUNTS.map((value) => ({
    value,
    label: t('settings.drawCount', { count: value }),
  }));
  return <Choice label={t('settings.draw')} options={options} {...props} />;
}
