import { ChevronsUp } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { finishingMoves } from '../../engine';
import type { Session } from '../../session/session';
import { type Services, useServices } from '../../shell/services';
import { watched } from '../../table/watched';
import { Bubble } from '../../ui/Bubble';
import { Button } from '../../ui/Button';
import { gameName } from '../../ui/format';
import { Heading } from '../../ui/table/Heading';
import { t } from '../../ui/text';
import { Tool } from '../../ui/Tool';
import { Counters } from './Counters';
import { OpeningNotice, openingWords } from './OpeningNotice';

interface Props {
  readonly session: Session;
}

/** A game that will not count says so for as long as it is played. */
export function GameHeading({ session }: Props): JSX.Element {
  const life = session.life.value;
  const game = watched(session.game);
  const { draw } = game.start;
  const counts = !life.counted || game.status === 'won';
  const subtitle = counts
    ? gameName(life, draw)
    : t(life.practice ? 'game.name.practice' : 'game.name.counted', { draw });
  return (
    <Heading title={t('game.title')} subtitle={subtitle}>
      <Counters session={session} />
    </Heading>
  );
}

/** A blocked game has no hint: its bubble comes back, open, with the ways out. */
export function askHint({ commentary, notices, router }: Services, session: Session): void {
  if (session.game.status !== 'blocked') return router.go('hint', session);
  commentary.hush();
  commentary.show({ View: () => <BlockedNotice session={session} /> });
  notices.showRefusal({ key: 'game.blocked.noHint' });
}

export function Toolbar({ session, children }: Props & { children?: ComponentChildren }): JSX.Element {
  const services = useServices();
  const game = watched(session.game);
  return (
    <>
      <Tool action="menu" onClick={services.navigation.openMenu} />
      {children}
      <Tool action="hint" onClick={() => askHint(services, session)} />
      <Tool action="redo" disabled={!game.canRedo} onClick={() => game.redo()} />
      <Tool action="undo" disabled={!game.canUndo} onClick={() => game.undo()} />
    </>
  );
}

export function Tools({ session }: Props): JSX.Element {
  const { notices, router } = useServices();
  const restart = (): void => {
    session.tryAgainFrom(0);
    notices.announce(t('game.said.restarted'));
  };
  return (
    <>
      <Tool action="new" onClick={() => router.go('newGame')} />
      <Tool action="restart" disabled={!watched(session.game).canUndo} onClick={restart} />
      <Tool action="solution" onClick={() => router.go('solution', session)} />
      <Tool action="rules" onClick={() => router.go('rules')} />
      <Tool action="share" onClick={() => router.go('share', session)} />
    </>
  );
}

function BlockedNotice({ session }: Props): JSX.Element {
  const { router } = useServices();
  const buttons = (
    <>
      <Button action="new" onClick={() => router.go('newGame')}>
        {t('game.action.new')}
      </Button>
      <Button action="review" onClick={() => router.go('reviewSaved', session.slot.value)}>
        {t('game.action.review')}
      </Button>
      <Button look="primary" action="rewind" onClick={() => router.go('rewind', session)}>
        {t('game.action.rewind')}
      </Button>
    </>
  );
  return (
    <Bubble kind="blocked" label={t('game.blocked.label')} buttons={buttons}>
      {t('game.blocked.text')}
    </Bubble>
  );
}

/** One thing at a time, the most pressing first. */
export function Dock({ session }: Props): JSX.Element | null {
  const { commentary, games } = useServices();
  const game = watched(session.game);
  const previous = useMemo(
    () => (game.canUndo ? undefined : games.previous()),
    [session, game.canUndo, games.previousWon.value],
  );
  const aside = commentary.current.value;
  if (aside) return <aside.View />;
  const moves = finishingMoves(game.position);
  if (moves) {
    return (
      <Button look="primary" icon={ChevronsUp} action="finish" onClick={() => game.playTurn(moves)}>
        {t('game.action.finish')}
      </Button>
    );
  }
  // A deal can be blocked from the start, and must not hide the way back to the game that it replaced.
  if (game.status === 'blocked' && previous?.fate !== 'lost') return <BlockedNotice session={session} />;
  const words = openingWords(session.life.value, game, previous?.fate);
  return words ? <OpeningNotice session={session} words={words} previous={previous?.slot} /> : null;
}
