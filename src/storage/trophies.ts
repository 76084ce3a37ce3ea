import * as v from 'valibot';
import { Day, Name } from './schema';
import type { Format, Shelf } from './shelf';

/** The day on which each trophy was earned, by its id. None is ever taken back. */
export const EarnedSchema = v.record(Name, Day);

export type Earned = v.InferOutput<typeof EarnedSchema>;

export interface TrophyStore {
  load(): Earned;
  /** Of two dates for one trophy, the earlier stays. */
  add(more: Earned): void;
}

const FORMAT: Format<{ earned: Earned }> = { kind: 'trophies', schema: v.object({ earned: EarnedSchema }) };

export function trophyStore(shelf: Shelf): TrophyStore {
  const load = (): Earned => shelf.read('trophies', FORMAT)?.earned ?? {};
  return {
    load,
    add(more) {
      const known = load();
      const news = Object.entries(more).filter(([id, day]) => !(known[id] <= day));
      if (news.length > 0)
        shelf.write('trophies', FORMAT, { earned: { ...known, ...Object.fromEntries(news) } });
    },
  };
}
