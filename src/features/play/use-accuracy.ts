import { useLayoutEffect, useState } from 'preact/hooks';
import type { Session } from '../../session/session';
import { useServices } from '../../shell/services';
import { watched } from '../../table/watched';

/** The accuracy of a game that has come to an end, once the judge has it. A game with no move has none. */
export function useAccuracy(session: Session): number | undefined {
  const { router } = useServices();
  const { position, canUndo } = watched(session.game);
  const [accuracy, setAccuracy] = useState<number>();
  useLayoutEffect(() => {
    const shown = new AbortController();
    setAccuracy(undefined);
    if (canUndo) router.notify('accuracy', session, shown.signal, setAccuracy);
    return () => shown.abort();
  }, [session, position]);
  return accuracy;
}
