import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Game } from '../../engine';
import { useServices } from '../../shell/services';
import { t } from '../../ui/text';

/** How many moves would have won a game that is won. Its line is kept free meanwhile, so that no button shifts. */
export function EnoughMoves({ game }: { game: Game }): JSX.Element {
  const { ask, router } = useServices();
  const [count, setCount] = useState<number>();
  useLayoutEffect(() => {
    const shown = new AbortController();
    const found = ask('enoughMoves', [game.start, game.moves], { signal: shown.signal, background: true });
    // The words load later.
    router.preload().then(
      () => found.then(setCount),
      () => undefined,
    );
    return () => shown.abort();
  }, [game]);
  return (
    <p class="note">
      {count
        ? t(count < game.plays.length ? 'help.solution.enough' : 'help.solution.noShorter', { count })
        : '\u00a0'}
    </p>
  );
}
