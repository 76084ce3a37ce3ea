import { ChevronFirst, ChevronLeft, ChevronRight, Flag, X } from 'lucide-preact';
import { Fragment, type JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { findLesson } from '../../coach/lessons';
import { Bubble } from '../../ui/Bubble';
import { Button } from '../../ui/Button';
import { Figure } from '../../ui/Figure';
import { gameName } from '../../ui/format';
import { Progress } from '../../ui/Progress';
import { standingAt, Timeline } from '../../ui/results/Timeline';
import { Heading } from '../../ui/table/Heading';
import { Say, t } from '../../ui/text';
import { type Activity, watched } from '../activity';
import { openLesson } from '../learn/lesson';
import { showRefusal } from '../notices';
import type { Replay } from './review';

function ReviewBubble({ replay }: { replay: Replay }): JSX.Element {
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
        <Button action="lesson" onClick={() => openLesson(lesson.id)}>
          {t('help.coach.lesson')}
        </Button>
      )}
      <Button
        look="primary"
        action="replay"
        disabled={game.status === 'won'}
        onClick={() => replay.replayFromHere()}
      >
        {t('review.replay')}
      </Button>
    </>
  );
  const verdict =
    point && (lesson ? t('review.mistake', { title: t(lesson.title.key) }) : t('review.badLuck'));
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

function ReviewHeading({ replay }: { replay: Replay }): JSX.Element {
  const { cursor, turns, start } = watched(replay.game);
  return (
    <Heading title={t('game.action.review')} subtitle={gameName(replay.info, start.draw)}>
      <Figure
        value={`${cursor}/${turns.length}`}
        label={t(`review.standing.${standingAt(replay.review.value, cursor)}`)}
      />
    </Heading>
  );
}

function ReviewToolbar({ replay }: { replay: Replay }): JSX.Element {
  const game = watched(replay.game);
  return (
    <>
      <Button look="tool" icon={X} action="close" onClick={replay.close}>
        {t('game.close')}
      </Button>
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

export function reviewActivity(replay: Replay): Activity {
  const { game, marks } = replay;
  const handsOff = (): void => showRefusal({ key: 'review.handsOff' });
  return {
    game,
    marks,
    play: handsOff,
    sendHome: handsOff,
    shortcuts: { undo: () => game.undo(), redo: () => game.redo(), dismiss: replay.close },
    Heading: () => <ReviewHeading replay={replay} />,
    Dock: () => <ReviewBubble replay={replay} />,
    Toolbar: () => <ReviewToolbar replay={replay} />,
  };
}
