import { type Position, type Random, shuffled } from '../../src/engine';

/** The same position to the player's eyes, with the face-down cards dealt again. */
export function reshuffled(position: Position, random: Random): Position {
  const hidden = shuffled(
    position.columns.flatMap(({ down }) => down),
    random,
  );
  const columns = position.columns.map(({ down, up }) => ({ down: hidden.splice(0, down.length), up }));
  return { ...position, columns };
}
