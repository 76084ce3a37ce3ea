import { parsePosition, unwrap } from '../../engine';
import { triesOf } from '../../session/tries';
import type { Routes } from '../../shell/routes';
import type { LaterServices } from '../../shell/services';
import { linesOfResult } from '../../storage';
import { analyse } from './analysis';
import { openReview } from './open';

export function reviewFeature(
  services: LaterServices,
): Pick<Routes, 'reviewSaved' | 'reviewResult' | 'lookForMistake'> {
  const { errands, games, results } = services;
  return {
    reviewSaved(slot) {
      const saved = games.find(slot);
      if (!saved) return;
      const { info, game } = saved;
      openReview(services, {
        info,
        start: game.start,
        ...triesOf(info, game),
        address: ['reviewSaved', slot],
      });
    },
    async reviewResult(id) {
      const result = await errands.run(() => results.get(id));
      if (!result) return;
      // Storage has checked the notation.
      const start = unwrap(parsePosition(result.start, result.draw));
      openReview(services, {
        info: result,
        start,
        lines: linesOfResult(result),
        main: result.moves,
        address: ['reviewResult', id],
      });
    },
    lookForMistake({ life, game, tries }) {
      const { id, counted } = life.peek();
      if (!counted) void analyse(services, { id, start: game.start, line: tries.main }, { background: true });
    },
  };
}
