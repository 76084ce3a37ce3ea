import type { JSX } from 'preact';
import courts from '../../../assets/licences/courts.txt?url';
import bodoni from '../../../assets/licences/libre-bodoni.txt?url';
import notice from '../../../assets/licences/NOTICE.txt?url';
import nunito from '../../../assets/licences/nunito.txt?url';
import robotoSlab from '../../../assets/licences/roboto-slab.txt?url';
import { useServices } from '../../shell/services';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../ui/text';

/** The build writes it from the packages that it bundles. */
const LIBRARIES = 'assets/libraries.txt';

const CREDITS = [
  ['courts', courts],
  ['changes', notice],
  ['robotoSlab', robotoSlab],
  ['bodoni', bodoni],
  ['nunito', nunito],
  ['libraries', LIBRARIES],
] as const;

export function Credits(): JSX.Element {
  const { navigation } = useServices();
  return (
    <Sheet title={t('settings.credits.title')} onClose={navigation.back}>
      <p>{t('settings.credits.about')}</p>
      {CREDITS.map(([name, licence]) => (
        <p key={name}>
          {t(`settings.credits.${name}.text`)}{' '}
          <a href={licence} target="_blank" rel="noreferrer">
            {t(`settings.credits.${name}.link`)}
          </a>
        </p>
      ))}
    </Sheet>
  );
}
