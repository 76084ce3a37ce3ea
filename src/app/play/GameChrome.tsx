import { computed } from '@preact/signals';
import { BookOpen, ChevronsUp, Lightbulb, Menu, Redo2, RotateCcw, Share2 } from 'lucide-preact';
import { SquarePlus, Undo2, WandSparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import { finishingMoves, type Game, type Move } from '../../engine';
import { Bubble } from '../../ui/Bubble';
import { Button } from '../../ui/Button';
import { gameName } from '../../ui/format';
import { Heading } from '../../ui/table/Heading';
import { t } from '../../ui/text';
import { type Activity, watched } from '../activity';
import { opens, whenFeatures, withFeatures } from '../later';
import { openMenu } from '../navigation';
import { announce } from '../notices';
import { settings } from '../store';
import { Counters } from './Counters';
import type { Session } from './session';
import { hush, speech } from './speech';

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
      <Button look="tool" icon={Menu} action="menu" onClick={openMenu}>
        {t('game.action.menu')}
      </Button>
      <Button look="tool" icon={SquarePlus} action="new" onClick={newGame}>
        {t('game.action.new')}
      </Button>
      <Button look="tool" icon={Lightbulb} action="hint" onClick={() => askHint(session)}>
        {t('game.action.hint')}
      </Button>
      <Button look="tool" icon={Redo2} action="redo" disabled={!game.canRedo} onClick={() => game.redo()}>
        {t('game.action.redo')}
      </Button>
      <Button look="tool" icon={Undo2} action="undo" disabled={!game.canUndo} onClick={() => game.undo()}>
        {t('game.action.undo')}
      </Button>
    </>
  );
}

function Tools({ session }: Props): JSX.Element {
  const game = watched(session.game);
  return (
    <>
      <Button
        look="tool"
        icon={WandSparkles}
        action="solution"
        onClick={() => withFeatures((features) => features.askSolution(session))}
      >
        {t('game.action.solution')}
      </Button>
      <Button look="tool" icon={BookOpen} action="rules" onClick={opens('rules')}>
        {t('game.action.rules')}
      </Button>
      <Button
        look="tool"
        icon={Share2}
        action="share"
        onClick={() => withFeatures((features) => features.openShare(session))}
      >
        {t('game.action.share')}
      </Button>
      <Button
        look="tool"
        icon={RotateCcw}
        action="restart"
        disabled={!game.canUndo}
        onClick={() => restart(game)}
      >
        {t('game.action.restart')}
      </Button>
    </>
  );
}

function BlockedNotice({ session }: Props): JSX.Element {
  const { game } = session;
  const buttons = (
    <>
      <Button action="new" onClick={newGame}>
        {t('game.action.new')}
      </Button>
      <Button action="restart" disabled={!game.canUndo} onClick={() => restart(game)}>
        {t('game.action.restart')}
      </Button>
      <Button action="undo" disabled={!game.canUndo} onClick={() => game.undo()}>
        {t('game.action.undo')}
      </Button>
      <Button action="review" onClick={() => withFeatures((features) => features.reviewSession(session))}>
        {t('game.action.review')}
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
