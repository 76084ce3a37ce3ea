import { computed } from '@preact/signals';
import { ChevronsUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { finishingMoves, type Game, type Move } from '../../engine';
import { Bubble } from '../../ui/Bubble';
import { Button } from '../../ui/Button';
import { gameName } from '../../ui/format';
import { Heading } from '../../ui/table/Heading';
import { t } from '../../ui/text';
import { Tool } from '../../ui/Tool';
import { type Activity, watched } from '../activity';
import { opens, whenFeatures, withFeatures } from '../later';
import { openMenu } from '../navigation';
import { announce } from '../notices';
import { settings } from '../store';
import { Counters } from './Counters';
import type { Session } from './session';
import { hush, speech, untilFirstMove } from './speech';

interface Props {
  readonly session: Session;
}

const newGame = (): void => withFeatures((features) => features.newGame());
const askHint = (session: Session): void => withFeatures((features) => features.askHint(session));

function restart(game: Game): void {
  game.jumpTo(0);
  announce(t('game.said.restarted'));
}

function Toolbar({ session }: Props): JSX.Element {
  const game = watched(session.game);
  return (
    <>
      <Tool action="menu" onClick={openMenu} />
      <Tool action="new" onClick={newGame} />
      <Tool action="hint" onClick={() => askHint(session)} />
      <Tool action="redo" disabled={!game.canRedo} onClick={() => game.redo()} />
      <Tool action="undo" disabled={!game.canUndo} onClick={() => game.undo()} />
    </>
  );
}

function Tools({ session }: Props): JSX.Element {
  const game = watched(session.game);
  return (
    <>
      <Tool action="solution" onClick={() => withFeatures((features) => features.askSolution(session))} />
      <Tool action="rules" onClick={opens('rules')} />
      <Tool action="share" onClick={() => withFeatures((features) => features.openShare(session))} />
      <Tool action="restart" disabled={!game.canUndo} onClick={() => restart(game)} />
    </>
  );
}

function BlockedNotice({ session }: Props): JSX.Element {
  const { game } = session;
  const buttons = (
    <>
      <Button action="review" onClick={() => withFeatures((features) => features.reviewSession(session))}>
        {t('game.action.review')}
      </Button>
      <Button action="new" onClick={newGame}>
        {t('game.action.new')}
      </Button>
      <Button action="restart" disabled={!game.canUndo} onClick={() => restart(game)}>
        {t('game.action.restart')}
      </Button>
      <Button action="undo" disabled={!game.canUndo} onClick={() => game.undo()}>
        {t('game.action.undo')}
      </Button>
      <Button
        look="primary"
        action="rewind"
        onClick={() => withFeatures((features) => features.rewind(session))}
      >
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

function Dock({ session }: Props): JSX.Element | null {
  const game = watched(session.game);
  if (speech.value) return <speech.value.View />;
  if (untilFirstMove.value) return <untilFirstMove.value />;
  if (game.status === 'blocked') return <BlockedNotice session={session} />;
  const moves = finishingMoves(game.position);
  return moves ? (
    <Button look="primary" icon={ChevronsUp} action="finish" onClick={() => game.playTurn(moves)}>
      {t('game.action.finish')}
    </Button>
  ) : null;
}

export function gameActivity(session: Session): Activity {
  const { game } = session;
  function play(move: Move): void {
    const before = game.position;
    const refused = game.play(move, { autoPlay: settings.value.autoPlay });
    if (!refused) whenFeatures((features) => features.remarkOn(session, before, move));
  }
  return {
    game,
    marks: computed(() => speech.value?.marks),
    play,
    sendHome: (moves) => game.playTurn(moves),
    shortcuts: {
      undo: () => game.undo(),
      redo: () => game.redo(),
      hint: () => askHint(session),
      new: newGame,
      dismiss: hush,
    },
    Heading: () => (
      <Heading title={t('game.title')} subtitle={gameName(session.info.value, game.start.draw)}>
        <Counters session={session} />
      </Heading>
    ),
    Dock: () => <Dock session={session} />,
    Toolbar: () => <Toolbar session={session} />,
    Tools: () => <Tools session={session} />,
  };
}
