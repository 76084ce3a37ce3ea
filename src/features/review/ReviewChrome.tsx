import { ChevronFirst, ChevronLeft, ChevronRight, Flag, Layers, X } from 'lucide-preact';
import { type ComponentChildren, Fragment, type JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { findLesson } from '../../coach/lessons';
import type { Life } from '../../session/life';
import { type Services, useServices } from '../../shell/services';
import type { Activity } from '../../table/activity';
import { watched } from '../../table/watched';
import { Bubble } from '../../ui/Bubble';
import { Button } from '../../ui/Button';
import { Figure } from '../../ui/Figure';
import { gameName } from '../../ui/format';
import { Progress } from '../../ui/Progress';
import { standingAt, Timeline } from '../../ui/results/Timeline';
import { Heading } from '../../ui/table/Heading';
import { Say, t } from '../../ui/text';
import type { Replay } from './replay';

/** What surrounds the try on show. */
interface Frame {
  readonly info: Pick<Life, 'deal' | 'level' | 'daily'>;
  /** From 1. */
  readonly tryNumber: number;
  readonly tryCount: number;
  readonly showTry: (number: number) => void;
  readonly replayFromHere: () => void;
  readonly dispose: () => void;
}

interface Props {
  readonly replay: Replay;
  readonly frame: Frame;
}

function ReviewBubble({ replay, frame }: Props): JSX.Element {
  const { router } = useServices();
  const game = watched(replay.game);
  const positions = useMemo(
    () => [game.start, ...game.turns.map((_, turn) => game.positionAt(turn + 1))],
    [game],
  );
  const [review, point, here] = [replay.review.value, replay.turningPoint.value, replay.here.value];
  const lesson = point?.verdict === 'mistake' ? findLesson(point.lesson) : undefined;
  const showsBetter = here && replay.showsBetter.value;
  const toggleBetter = (): void => {
    replay.showsBetter.value = !showsBetter;
    replay.goToTurningPoint();
  };
  const buttons = (
    <>
      {point && (
        <Button action="better" onClick={toggleBetter}>
          {t(showsBetter ? 'review.showPlayed' : 'review.showBetter')}
        </Button>
      )}
      {lesson && (
        <Button action="lesson" onClick={() => router.go('lesson', lesson.id)}>
          {t('help.coach.lesson')}
        </Button>
      )}
      <Button look="primary" action="replay" disabled={game.status === 'won'} onClick={frame.replayFromHere}>
        {t('review.replay')}
      </Button>
    </>
  );
  const verdict =
    point &&
    (point.verdict === 'mistake'
      ? t('review.mistake', { title: t(`judge.theme.${point.theme}`) })
      : t('review.badLuck'));
  const chart = (
    <Timeline
      positions={positions}
      bounds={review}
      at={game.cursor}
      onSeek={(cursor) => game.jumpTo(cursor)}
    />
  );
  return (
    <Bubble
      kind="review"
      label={showsBetter ? t('review.showBetter') : verdict}
      figure={chart}
      buttons={buttons}
    >
      {replay.words().map((text) => (
        <Fragment key={text.key}>
          <Say text={text} />{' '}
        </Fragment>
      ))}
      {!review && <Progress share={replay.progress.value} label={t('review.thinking')} />}
    </Bubble>
  );
}

function ReviewHeading({ replay, frame }: Props): JSX.Element {
  const { cursor, turns, start } = watched(replay.game);
  return (
    <Heading title={t('game.action.review')} subtitle={gameName(frame.info, start.draw)}>
      <Figure
        value={`${cursor}/${turns.length}`}
        label={t(`review.standing.${standingAt(replay.review.value, cursor)}`)}
      />
    </Heading>
  );
}

function ReviewToolbar({ replay, children }: { replay: Replay; children: ComponentChildren }): JSX.Element {
  const game = watched(replay.game);
  return (
    <>
      <Button look="tool" icon={X} action="close" onClick={useServices().navigation.back}>
        {t('game.close')}
      </Button>
      {children}
      <Button
        look="tool"
        icon={ChevronFirst}
        action="restart"
        disabled={!game.canUndo}
        onClick={() => game.jumpTo(0)}
      >
        {t('review.start')}
      </Button>
      <Button
        look="tool"
        icon={Flag}
        action="turning-point"
        disabled={!replay.turningPoint.value}
        onClick={() => replay.goToTurningPoint()}
      >
        {t('review.turningPoint')}
      </Button>
      <Button
        look="tool"
        icon={ChevronLeft}
        action="undo"
        disabled={!game.canUndo}
        onClick={() => game.undo()}
      >
        {t('review.previous')}
      </Button>
      <Button
        look="tool"
        icon={ChevronRight}
        action="redo"
        disabled={!game.canRedo}
        onClick={() => game.redo()}
      >
        {t('review.next')}
      </Button>
    </>
  );
}

/** Goes round the tries, from the latest back. */
function TryPicker({ frame: { tryNumber, tryCount, showTry } }: { frame: Frame }): JSX.Element {
  return (
    <Button
      look="tool"
      icon={Layers}
      action="try"
      onClick={() => showTry(tryNumber > 1 ? tryNumber - 1 : tryCount)}
    >
      {t('results.try', { number: tryNumber, total: tryCount })}
    </Button>
  );
}

export function reviewActivity({ navigation, notices }: Services, replay: Replay, frame: Frame): Activity {
  const { game, marks } = replay;
  const handsOff = (): void => notices.showRefusal({ key: 'review.handsOff' });
  return {
    game,
    marks,
    play: handsOff,
    sendHome: handsOff,
    dispose: frame.dispose,
    shortcuts: { undo: () => game.undo(), redo: () => game.redo(), dismiss: navigation.back },
    Heading: () => <ReviewHeading replay={replay} frame={frame} />,
    Dock: () => <ReviewBubble replay={replay} frame={frame} />,
    Toolbar: ({ children }) => <ReviewToolbar replay={replay}>{children}</ReviewToolbar>,
    Tools: frame.tryCount > 1 ? () => <TryPicker frame={frame} /> : undefined,
  };
}
