import { language, t } from './text';

/** `3:18`, or `1:03:18`. */
export function formatDuration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (count: number): string => String(count % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`}:${two(seconds)}`;
}

export const formatNumber = (value: number, options?: Intl.NumberFormatOptions): string =>
  value.toLocaleString(language.value, options);

/** With its sign, and a true minus. */
export const formatScore = (points: number): string =>
  formatNumber(Math.round(points), { signDisplay: 'exceptZero' }).replace('-', '−');

export const formatPercent = (points: number): string => formatNumber(points / 100, { style: 'percent' });

/** From 0 to 1, in whole points. */
export const formatShare = (share: number): string => formatPercent(Math.round(100 * share));

/** The year, unless it is this one. */
const yearIfNeeded = (day: string): Intl.DateTimeFormatOptions =>
  parseInt(day) === new Date().getFullYear() ? {} : { year: 'numeric' };

/** Making one takes longer than a whole calendar takes to draw. */
const dateFormats: Record<string, Intl.DateTimeFormat> = {};

/** `day` is YYYY-MM-DD, and is the same date in every time zone. */
export function formatDay(
  day: string,
  options: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'long', ...yearIfNeeded(day) },
): string {
  const format = (dateFormats[language.value + JSON.stringify(options)] ??= new Intl.DateTimeFormat(
    language.value,
    { ...options, timeZone: 'UTC' },
  ));
  return format
    .formatToParts(new Date(day))
    .map(({ type, value }) => (type === 'day' && value === '1' ? t('game.firstOfMonth') : value))
    .join('');
}
