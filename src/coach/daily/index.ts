import { dealPosition, MAX_DEAL_NUMBER, seededRandom } from '../../engine';
import { type Band, CARELESS, winsWithin } from './player';

/** Within a careless player's reach, but never a gift. */
const DAILY: Band = { style: CARELESS, games: 16, minWins: 2, maxWins: 10 };

const DAY = /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/;

/** The number of a day's draw-1 deal: proven winnable, and the same for everyone and for ever. */
export function dailyDeal(day: string): number {
  if (!DAY.test(day)) throw new RangeError(`Not a day in the form YYYY-MM-DD: ${JSON.stringify(day)}`);
  const random = seededRandom(Number(day.replaceAll('-', '')));
  for (;;) {
    const number = random(MAX_DEAL_NUMBER) + 1;
    if (winsWithin(dealPosition(number, 1), DAILY, random)) return number;
  }
}
