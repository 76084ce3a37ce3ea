import type { LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_INPUT_LENGTH } from '../../engine';
import { useServices } from '../../shell/services';
import { Button } from '../../ui/Button';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../ui/text';

type Outcome = 'shared' | 'copied' | 'copyByHand' | 'tooLong';

async function send(url: string): Promise<Outcome> {
  try {
    if ('share' in navigator) {
      await navigator.share({ title: t('game.title'), url });
      return 'shared';
    }
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return 'shared';
  }
  try {
    await navigator.clipboard.writeText(url);
    return 'copied';
  } catch {
    return 'copyByHand';
  }
}

/** One thing that can be shared. */
export interface Offer {
  readonly action: string;
  readonly icon: LucideIcon;
  readonly label: string;
  readonly detail: string;
  readonly query: string;
}

export function Share({ offers }: { offers: readonly Offer[] }): JSX.Element {
  const { navigation } = useServices();
  const address = (query: string): string => location.origin + location.pathname + query;
  const [url, setUrl] = useState(address(offers[0].query));
  const [outcome, setOutcome] = useState<Outcome>();
  function share(query: string): void {
    if (query.length > MAX_INPUT_LENGTH) return setOutcome('tooLong');
    setUrl(address(query));
    void send(address(query)).then(setOutcome);
  }
  return (
    <Sheet title={t('game.action.share')} onClose={navigation.back}>
      <div class="stack">
        {offers.map(({ label, query, ...button }) => (
          <Button key={button.action} look="row" {...button} onClick={() => share(query)}>
            {label}
          </Button>
        ))}
        <input
          class="text-box"
          readOnly
          value={url}
          aria-label={t('settings.share.link')}
          onFocus={(event) => event.currentTarget.select()}
        />
        <p class="done" role="status">
          {outcome && outcome !== 'shared' && t(`settings.share.${outcome}`)}
        </p>
      </div>
    </Sheet>
  );
}
