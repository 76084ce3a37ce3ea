import { Link, ListVideo } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatLink, MAX_INPUT_LENGTH, type Move } from '../../engine';
import type { Session } from '../../session/session';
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

export function Share({ session }: { session: Session }): JSX.Element {
  const { navigation } = useServices();
  const { start, moves } = session.game;
  const queryOf = (played: readonly Move[]): string =>
    formatLink({ start, moves: played, deal: session.life.value.deal });
  const address = (query: string): string => location.origin + location.pathname + query;
  const [url, setUrl] = useState(address(queryOf([])));
  const [outcome, setOutcome] = useState<Outcome>();
  function share(query: string): void {
    if (query.length > MAX_INPUT_LENGTH) return setOutcome('tooLong');
    setUrl(address(query));
    void send(address(query)).then(setOutcome);
  }
  return (
    <Sheet title={t('game.action.share')} onClose={navigation.back}>
      <div class="stack">
        <Button
          look="row"
          icon={Link}
          action="share-deal"
          detail={t('settings.share.dealDetail')}
          onClick={() => share(queryOf([]))}
        >
          {t('settings.share.deal')}
        </Button>
        {moves.length > 0 && (
          <Button
            look="row"
            icon={ListVideo}
            action="share-game"
            detail={t('settings.share.gameDetail', { count: moves.length })}
            onClick={() => share(queryOf(moves))}
          >
            {t('settings.share.game')}
          </Button>
        )}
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
