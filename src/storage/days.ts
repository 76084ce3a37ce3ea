const DAY_MS = 86_400_000;

/** The date on the player's wall, as YYYY-MM-DD. */
export const localDay = (date: Date): string =>
  new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate())).toISOString().slice(0, 10);

export const dayAt = (time: number): string => localDay(new Date(time));

/** A date alone is read as UTC, where every day lasts 24 hours. */
export const dayNumber = (day: string): number => Date.parse(day) / DAY_MS;

/**
 * Runs of consecutive dates whose daily deal is won, whenever it was won. The current one reaches yesterday,
 * today or tomorrow: today may be still to play, and a traveller may have stepped back a day.
 */
export function dailyStreak(wonDays: readonly string[], today: string): { current: number; best: number } {
  const won = new Set(wonDays.map(dayNumber).filter(Number.isFinite));
  const now = dayNumber(today);
  let current = 0;
  let best = 0;
  for (const first of won) {
    if (won.has(first - 1)) continue;
    let last = first;
    while (won.has(last + 1)) last++;
    best = Math.max(best, last - first + 1);
    if (first <= now + 1 && last >= now - 1) current = Math.max(current, last - first + 1);
  }
  return { current, best };
}
