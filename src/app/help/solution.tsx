import type { JSX } from 'preact';
import { faceDownCount, type Game, type Move, type Position } from '../../engine';
import type { TextKey } from '../../locales';
import { Button } from '../../ui/Button';
import { t } from '../../ui/text';
import { atOwnTable } from '../navigation';
import type { Session } from '../play/session';
import { hush, whileRelevant } from '../play/speech';
import { lookForMistake } from '../review/analysis';
import { ask } from '../search/client';
import { settings } from '../store';
import { device, pace } from '../viewport';
import { nextStep } from './describe-move';
import { tell } from './tell';

const STEP_MS = 650;
/** Once every card is face up, there is nothing left to learn from the line. */
const RUN_HOME_MS = 170;

const say = (key: TextKey): void => tell({ text: { key } });

/** Positions that the player has been told are lost, and those that follow from them. */
const knownLost = new WeakSet<Position>();

function tellLost(session: Session, kind: 'hint' | 'coach'): void {
  knownLost.add(session.game.position);
  const buttons = (): JSX.Element => (
    <Button look="primary" action="rewind" onClick={() => void rewind(session)}>
      {t('game.action.rewind')}
    </Button>
  );
  tell({ kind, text: { key: 'help.solution.lost' }, buttons });
}

/** After a move from `before`, if the player has asked for it, and once only. Says whether it warned. */
export async function warnIfLost(session: Session, before: Position): Promise<boolean> {
  const { position, status } = session.game;
  if (knownLost.has(before)) knownLost.add(position);
  if (!settings.peek().warnWhenLost || status !== 'playing' || knownLost.has(position)) return false;
  const verdict = await ask('verdict', [position], { signal: whileRelevant(), background: true });
  if (verdict !== 'unwinnable') return false;
  session.note({ helped: true });
  tellLost(session, 'coach');
  return true;
}

/** Any move of the player's ends the speech, and with it the line: that is how one takes over. */
function showLine(session: Session, line: readonly Move[], state: 'ready' | 'playing' | 'paused'): void {
  hush();
  if (line.length === 0) return;
  const advance = (then: 'playing' | 'paused'): void => {
    const turn = nextStep(line);
    session.game.playTurn(turn);
    showLine(session, line.slice(turn.length), then);
  };
  const pause = (): void => showLine(session, line, 'paused');
  const playing = state === 'playing';
  tell({
    text: {
      key: state === 'ready' ? 'help.solution.winnable' : 'help.solution.line',
      values: { count: line.length },
    },
    marks: state === 'paused' ? { move: line[0] } : undefined,
    note: state === 'ready' ? undefined : { key: 'help.solution.left', values: { count: line.length } },
    closeLabel: 'help.solution.takeOver',
    buttons: () => (
      <>
        <Button action="next" onClick={() => advance('paused')}>
          {t('help.solution.step')}
        </Button>
        <Button
          look="primary"
          action={playing ? 'pause' : 'play'}
          onClick={() => (playing ? pause() : advance('playing'))}
        >
          {t(playing ? 'help.solution.pause' : 'help.solution.play')}
        </Button>
      </>
    ),
  });
  if (!playing) return;
  const watching = (): boolean => atOwnTable.peek() && !device.peek().hidden;
  const delay = (faceDownCount(session.game.position) > 0 ? STEP_MS : RUN_HOME_MS) * (pace.peek() || 1);
  const timer = setTimeout(() => (watching() ? advance('playing') : pause()), delay);
  const signal = whileRelevant();
  signal.addEventListener('abort', () => clearTimeout(timer));
  // The next step would take the card out of the player's hand.
  addEventListener('pointerdown', ({ target }) => target instanceof HTMLCanvasElement && pause(), { signal });
}

export async function askSolution(session: Session): Promise<void> {
  if (session.game.status === 'won') return;
  hush();
  say('help.solution.thinking');
  const solution = await ask('solution', [session.game.position], { signal: whileRelevant() });
  if (!solution) return hush();
  if (solution.verdict === 'unknown') return say('help.solution.unknown');
  session.note({ helped: true });
  if (solution.verdict === 'winnable') return showLine(session, solution.moves, 'ready');
  if (!session.game.canUndo) return say('help.solution.lostFromStart');
  tellLost(session, 'hint');
}

/** The number of whole turns within the first `moveCount` moves. */
export function turnsWithin(game: Game, moveCount: number): number {
  let moves = 0;
  return game.turns.filter((turn) => (moves += turn.length) <= moveCount).length;
}

export async function rewind(session: Session): Promise<void> {
  const { game } = session;
  const { moves } = game;
  hush();
  say('help.solution.rewinding');
  const count = await ask('lastWinnable', [game.start, moves], { signal: whileRelevant() });
  if (count === undefined) return hush();
  if (typeof count === 'string')
    return say(count === 'unknown' ? 'help.solution.unknown' : 'help.solution.lostFromStart');
  session.note({ helped: true });
  lookForMistake(session);
  game.jumpTo(turnsWithin(game, count));
  tell({
    text: { key: 'help.solution.rewound', values: { count: moves.length - game.moves.length } },
  });
}
