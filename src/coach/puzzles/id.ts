import { formatPosition, hashOf, type Position } from '../../engine';

/** A problem is named after its position, so its id never changes. */
export const idOf = (start: Position): string => hashOf(`${start.draw} ${formatPosition(start)}`);
