import { formatLink, type GameTarget } from '../../engine';
import type { GameSummary } from '../../storage';
import { forgetLink, rememberedSlot } from '../address';
import { showOwnTable } from '../navigation';
import { store } from '../store';
import { putOnTable, session } from './current';
import { gameOfMoves, Session } from './session';

/** 2 for a game that the player has moved in, 1 for one that only came with moves, 0 for an untouched deal. */
const involvement = ({ info, moves }: GameSummary): number => (info.started ? 2 : Math.min(moves, 1));

/** The games to offer, the likeliest first. A link that was only looked at gives way to a game under way. */
export function resumableGames(): GameSummary[] {
  const games = store.games.list().filter(({ status }) => status !== 'won');
  const own = games.find(({ slot }) => slot === session.peek()?.slot) ?? games.at(0);
  if (!own) return [];
  const offered = [own, ...games.filter((game) => game !== own && involvement(game) > 0)];
  return own.info.link ? offered.sort((a, b) => involvement(b) - involvement(a)) : offered;
}

function open(slot: string | undefined): boolean {
  const saved = slot === undefined ? undefined : store.games.open(slot);
  if (saved) putOnTable(new Session(saved));
  return saved !== undefined;
}

export function resume(slot: string): void {
  if (slot === session.value?.slot) return showOwnTable();
  if (!open(slot)) return;
  // It is now the game played last.
  session.value?.save();
  forgetLink();
}

/** After a reload, this tab's game; otherwise the one played last. */
export function resumeLastGame(): void {
  if (!open(rememberedSlot())) resumableGames().some(({ slot }) => open(slot));
}

/** FNV-1a: a link may be 64 kB long, and only has to be told from the few others in store. */
function keyOf(link: string): string {
  let hash = 0x811c9dc5;
  for (const character of link) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** A game that comes already won is somebody's win, and never counts as another. */
export function openGame({ start, moves, deal }: GameTarget, link?: string): void {
  const game = gameOfMoves(start, moves);
  putOnTable(Session.create(game, { link, deal, lead: moves.length, counted: game.status === 'won' }));
}

/** Goes on with the game if this link has been played before. Every other game stays as it is. */
export function openLinkedGame(target: GameTarget): void {
  const link = keyOf(formatLink(target));
  const known = store.games.list().filter(({ info }) => info.link === link);
  const last =
    known.find(({ slot }) => slot === rememberedSlot()) ?? known.find(({ status }) => status !== 'won');
  if (open(last?.slot)) return;
  openGame(target, link);
}
