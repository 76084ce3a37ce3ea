import { useEffect, useState } from 'preact/hooks';
import { useServices } from './services';

/** A timer set for midnight would miss it on a phone that sleeps, or whose date is changed. */
const LOOK_EVERY_MS = 1000;

/** Today's date, for a screen that may stay open over midnight. */
export function useToday(): string {
  const { clock } = useServices();
  const [today, setToday] = useState(clock.today());
  useEffect(() => {
    const timer = setInterval(() => setToday(clock.today()), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return today;
}
