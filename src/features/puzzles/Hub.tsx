import { CalendarDays, Check, History, type LucideIcon, Mountain, Target } from 'lucide-preact';
import type { JSX } from 'preact';
import { type Attempts, isProvisional, ratingHistory, ratingOf } from '../../player/rating';
import { DRAW_COUNTS } from '../../engine';
import type { PuzzleMode } from './mode';
import { drillsToOffer } from '../../shell/drills';
import { useServices } from '../../shell/services';
import { useResults } from '../../shell/use-results';
import { useToday } from '../../shell/use-today';
import { daysUntilDue, dueDrills, isMastered } from '../../player/drills';
import type { Training } from '../../storage/training';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/fields';
import { formatDay } from '../../ui/format';
import { Plaque, Salon } from '../../ui/Salon';
import './puzzles.css';
import { t } from '../../ui/text';
import { ThemeTiles } from './ThemeTiles';
import type { Trainer } from './trainer';
import { drillName } from './words';

const TREND_POINTS = 40;
const OWN_SHOWN = 8;

type Drills = Training['drills'];

interface Props {
  readonly trainer: Trainer;
  readonly play: (mode: PuzzleMode) => void;
}

function Trend({ attempts }: { attempts: Attempts }): JSX.Element | null {
  const ratings = ratingHistory(attempts)
    .slice(-TREND_POINTS)
    .map(({ rating }) => rating);
  if (ratings.length < 3) return null;
  const [low, high] = [Math.min(...ratings) - 10, Math.max(...ratings) + 10];
  const points = ratings
    .map((rating, at) => `${(100 * at) / (ratings.length - 1)},${(100 * (high - rating)) / (high - low)}`)
    .join(' ');
  return (
    <svg class="trend" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <polyline points={points} />
    </svg>
  );
}

function Ladder({ trainer, play }: Props): JSX.Element {
  const { changeSettings } = useServices();
  const { attempts } = trainer.training.value;
  const [rating, all] = [ratingOf(attempts), Object.values(attempts)];
  const count = all.filter(({ solved }) => solved).length;
  return (
    <Plaque look="inlay">
      <div class="ladder">
        {all.length === 0 ? (
          <p class="motto">{t('puzzles.hub.welcome')}</p>
        ) : (
          <>
            <p class="caption">
              {t(isProvisional(rating) ? 'puzzles.hub.provisional' : 'puzzles.hub.yourRating')}
            </p>
            <p class="numeral">{rating.rating}</p>
            <Trend attempts={attempts} />
            <p class="note">{t('puzzles.hub.record', { solved: count, total: all.length })}</p>
          </>
        )}
      </div>
      <Button look="primary" action="next" onClick={() => play({ name: 'ladder' })}>
        {t(all.length === 0 ? 'puzzles.hub.start' : 'puzzles.hub.goOn')}
      </Button>
      <Choice
        label={t('puzzles.hub.draw')}
        value={trainer.draw}
        options={DRAW_COUNTS.map((value) => ({ value, label: t('puzzles.hub.cards', { count: value }) }))}
        onChange={(puzzleDraw) => changeSettings({ puzzleDraw })}
      />
    </Plaque>
  );
}

function drillsDetail(offered: Drills, today: string): string {
  const drills = Object.values(offered);
  const [due, mastered] = [dueDrills(offered, today).length, drills.filter(isMastered).length];
  const wait = Math.min(...drills.map((drill) => daysUntilDue(drill, today)));
  const coming = wait === Infinity ? t('puzzles.hub.noDrills') : t('puzzles.hub.nextDue', { count: wait });
  return [
    due > 0 ? t('puzzles.hub.due', { count: due }) : coming,
    ...(mastered > 0 ? [t('puzzles.hub.mastered', { count: mastered })] : []),
  ].join(' ');
}

interface WayProps {
  readonly name: 'daily' | 'run' | 'drill';
  readonly icon: LucideIcon;
  readonly detail: string;
  readonly isBright: boolean;
  /** None if there is nothing to play. */
  readonly onClick?: () => void;
}

function Way({ name, icon: Icon, detail, isBright, onClick }: WayProps): JSX.Element {
  const Tag = onClick ? 'button' : 'div';
  return (
    <Tag class={onClick ? 'way button row' : 'way'} data-action={`puzzles-${name}`} onClick={onClick}>
      <span class={isBright ? 'token earned' : 'token'}>
        <Icon aria-hidden="true" />
      </span>
      <span class="label">
        {t(`puzzles.title.${name}`)} <small>{detail}</small>
      </span>
    </Tag>
  );
}

function Ways({ trainer, play }: Props): JSX.Element {
  const [training, today] = [trainer.training.value, useToday()];
  const isDayDone = training.days.includes(today);
  const { bestRun } = training;
  return (
    <Plaque>
      <Way
        name="daily"
        icon={isDayDone ? Check : CalendarDays}
        detail={t(isDayDone ? 'puzzles.hub.dailyDone' : 'puzzles.hub.dailyOpen')}
        isBright={isDayDone}
        onClick={() => play({ name: 'daily', day: today })}
      />
      <Way
        name="run"
        icon={Mountain}
        detail={[
          trainer.run > 0 ? t('puzzles.hub.runUnderWay', { count: trainer.run }) : t('puzzles.hub.runAbout'),
          ...(bestRun > 0 ? [t('puzzles.hub.runBest', { count: bestRun })] : []),
        ].join(' ')}
        isBright={bestRun > 0}
        onClick={() => play({ name: 'run' })}
      />
    </Plaque>
  );
}

/** All that comes back: missed puzzles, and the positions of the player's own games, which are listed. */
function ToGoOver({ play, drills }: Pick<Props, 'play'> & { drills?: Drills }): JSX.Element {
  const { router } = useServices();
  const today = useToday();
  const waiting = Object.entries(drills ?? {})
    .flatMap(([id, drill]) =>
      drill.own && !isMastered(drill) ? { id, ...drill.own, wait: daysUntilDue(drill, today) } : [],
    )
    .sort((a, b) => b.day.localeCompare(a.day))
    .slice(0, OWN_SHOWN);
  const hasDue = dueDrills(drills ?? {}, today).length > 0;
  return (
    <Plaque wide>
      <Way
        name="drill"
        icon={History}
        detail={drills ? drillsDetail(drills, today) : t('game.pending')}
        isBright={hasDue}
        onClick={hasDue ? () => play({ name: 'drills' }) : undefined}
      />
      <div class="own-blunders">
        {waiting.map(({ id, wait, ...own }) => (
          <Button
            key={id}
            look="row"
            icon={wait > 0 ? History : Target}
            action="mistake"
            detail={`${t('puzzles.hub.ownOf', { day: formatDay(own.day), number: own.move })} · ${
              wait > 0 ? t('puzzles.end.back', { count: wait }) : t('puzzles.hub.ownDue')
            }`}
            onClick={() => router.go('puzzle', id, { name: 'drills' })}
          >
            {t(drillName(id, own).key)}
          </Button>
        ))}
      </div>
    </Plaque>
  );
}

export function Hub({ trainer, play }: Props): JSX.Element {
  const { navigation, store } = useServices();
  const drills = useResults((results) => drillsToOffer({ results, store }), [trainer.training.value]);
  return (
    <Salon title={t('puzzles.title.all')} onClose={navigation.back}>
      <div class="plaques puzzles-hub">
        <Ladder trainer={trainer} play={play} />
        <Ways trainer={trainer} play={play} />
        <ToGoOver play={play} drills={drills} />
      </div>
      <ThemeTiles
        attempts={trainer.training.value.attempts}
        onChoose={(theme) => play({ name: 'theme', theme })}
      />
    </Salon>
  );
}
