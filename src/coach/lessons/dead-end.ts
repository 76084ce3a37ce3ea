import { after, type Move, type Position, waysToProgress } from '../../engine';

/** Nobody wants to watch a longer line than this. */
const LONGEST_SHOWN = 16;

/** The moves that are left in a lost game, up to the block; undefined if that is too far off to show. */
export function deadEnd(start: Position): Move[] | undefined {
  const line: Move[] = [];
  for (let position = start; line.length <= LONGEST_SHOWN;) {
    const way = waysToProgress(position).next();
    if (way.done) return line;
    line.push(...way.value);
    position = after(position, way.value);
  }
  return undefined;
}
