import { Check, ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../Button';
import { formatDay } from '../format';
import '../styles/results.css';
import { t } from '../text';

interface CalendarProps {
  /** Days are YYYY-MM-DD. */
  readonly today: string;
  readonly won: readonly string[];
  readonly played: readonly string[];
  readonly onPick: (day: string) => void;
}

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** A month of daily deals, in weeks from Monday. */
export function Calendar({ today, won, played, onPick }: CalendarProps): JSX.Element {
  const [monthsBack, setMonthsBack] = useState(0);
  const [year, month] = today.split('-').map(Number);
  const dateOf = (day: number, ahead = 0): Date =>
    new Date(Date.UTC(year, month - 1 - monthsBack + ahead, day));
  const dayOf = (day: number): string => dateOf(day).toISOString().slice(0, 10);
  const lead = (dateOf(1).getUTCDay() + 6) % 7;
  return (
    <div class="calendar">
      <div class="month">
        <Button look="icon" icon={ChevronLeft} onClick={() => setMonthsBack(monthsBack + 1)}>
          {t('results.daily.previous')}
        </Button>
        <h3 aria-live="polite">{formatDay(dayOf(1), { month: 'long', year: 'numeric' })}</h3>
        <Button
          look="icon"
          icon={ChevronRight}
          disabled={monthsBack === 0}
          onClick={() => setMonthsBack(monthsBack - 1)}
        >
          {t('results.daily.next')}
        </Button>
      </div>
      {range(7).map((weekday) => (
        <small aria-hidden="true">{formatDay(dayOf(1 - lead + weekday), { weekday: 'narrow' })}</small>
      ))}
      {range(dateOf(0, 1).getUTCDate()).map((index) => {
        const day = dayOf(index + 1);
        const state = won.includes(day) ? 'won' : played.includes(day) ? 'tried' : 'open';
        return (
          <button
            key={day}
            type="button"
            class={`button day ${state}`}
            data-day={day}
            style={index === 0 ? { gridColumnStart: lead + 1 } : undefined}
            disabled={day > today}
            aria-current={day === today ? 'date' : undefined}
            aria-label={t(`results.daily.day.${state}`, { day: formatDay(day) })}
            onClick={() => onPick(day)}
          >
            {index + 1}
            {state === 'won' && <Check aria-hidden="true" />}
          </button>
        );
      })}
    </div>
  );
}
