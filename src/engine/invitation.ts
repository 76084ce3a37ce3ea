// What the link of a deal may add to it: the day whose deal it is, and a result to beat.
import { readQuery } from './query';

/** A win, as a link tells it. */
export interface Rival {
  readonly moves: number;
  readonly seconds: number;
  readonly helped: boolean;
  readonly accuracy?: number;
}

export interface Invitation {
  /** YYYY-MM-DD. Only the deal's number can confirm it. */
  readonly daily?: string;
  readonly toBeat?: Rival;
}

/** To add to the deal's query. The result ends with its help, so that one cut short is not taken for another. */
export function formatInvitation({ daily, toBeat }: Invitation): string {
  const day = daily ? `&daily=${daily.replaceAll('-', '')}` : '';
  if (!toBeat) return day;
  const { moves, seconds, accuracy, helped } = toBeat;
  return `${day}&beat=m${moves}s${seconds}${accuracy === undefined ? '' : `a${accuracy}`}h${Number(helped)}`;
}

function readDay(text: string): string | undefined {
  const day = /^(\d{4})-?(0[1-9]|1[0-2])-?(0[1-9]|[12]\d|3[01])(?!\d)/.exec(text);
  return day?.slice(1).join('-');
}

function readRival(text: string): Rival | undefined {
  const found = /^m([1-9]\d{0,5})s(\d{1,9})(?:a(100|\d{1,2}))?h([01])/i.exec(text);
  if (!found) return undefined;
  const [, moves, seconds, accuracy, helped] = found;
  const rival = { moves: Number(moves), seconds: Number(seconds), helped: helped === '1' };
  return accuracy ? { ...rival, accuracy: Number(accuracy) } : rival;
}

/** From a query, or a message that holds one. `damaged`: a part is there that cannot be read. */
export function parseInvitation(text: string): Invitation & { readonly damaged: boolean } {
  const query = text.slice(Math.max(0, text.search(/(?:deal|position|daily|beat)(?:=|%(?:25)*3D)/i)));
  const parameters = readQuery(query, ['deal', 'position', 'daily', 'beat']);
  const [day, rival] = ['daily', 'beat'].map((wanted) => {
    const parameter = parameters.find(({ name }) => name === wanted);
    return parameter && (parameter.value ?? '').replaceAll('\n', '');
  });
  const [daily, toBeat] = [readDay(day ?? ''), readRival(rival ?? '')];
  return { daily, toBeat, damaged: (day !== undefined && !daily) || (rival !== undefined && !toBeat) };
}
