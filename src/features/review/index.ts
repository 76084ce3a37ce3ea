import { formatMoves, hasFreePasses, parseLink } from '../../engine';
import { triesOf } from '../../session/tries';
import type { Routes } from '../../shell/routes';
import type { LaterServices } from '../../shell/services';
import { linesOfResult, readMoves, storedStart } from '../../storage';
import { openAnalysisCache } from '../../storage/results';
import { createAnalyses } from './analyses';
import { openReview, type Subject } from './open';
import { findVerdict } from './verdict';

export function reviewFeature(
  services: LaterServices,
): Pick<Routes, 'reviewSaved' | 'reviewResult' | 'reviewLink' | 'accuracy' | 'analysis' | 'lookForMistake'> {
  const { errands, games, results } = services;
  const analyses = createAnalyses(services, openAnalysisCache());
  const open = (subject: Subject): void => void openReview(services, analyses, subject);
  return {
    reviewSaved(slot) {
      const saved = games.find(slot);
      if (!saved) return;
      const { info, game } = saved;
      open({ info, start: game.start, ...triesOf(info, game), address: ['reviewSaved', slot] });
    },
    async reviewResult(id) {
      const result = await errands.run(() => results.get(id));
      if (!result) return;
      const start = storedStart(result);
      open({
        info: result,
        start,
        lines: linesOfResult(result),
        main: result.moves,
        address: ['reviewResult', id],
      });
    },
    reviewLink(query) {
      const { target } = parseLink(query);
      if (!target.ok || target.value?.type !== 'game') return;
      const { start, moves, deal, review } = target.value;
      const main = formatMoves(moves);
      open({ info: { deal }, start, lines: [main], main, address: ['reviewLink', query], opensOn: review });
    },
    async accuracy({ game, tries }, signal, onAnswer) {
      const analysis = await analyses(game.start, readMoves(tries.main) ?? [], { signal, background: true });
      if (analysis) onAnswer(analysis.accuracy);
    },
    analysis: (start, moves, signal, onAnswer) =>
      analyses(start, moves, { signal, background: true }).then(onAnswer),
    lookForMistake({ life, game, tries }) {
      const { id, counted } = life.peek();
      if (!counted && hasFreePasses(game.start))
        void findVerdict(services, { id, start: game.start, line: tries.main }, { background: true });
    },
  };
}
