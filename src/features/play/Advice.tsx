import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatMoves, type Position, statusOf } from '../../engine';
import { checkStockSeen, reshuffled, type Sighting } from '../../engine/foreign';
import type { Text } from '../../locales';
import { openingOf } from '../../session/origins';
import { goToTable } from '../../shell/deal';
import { type Services, useServices } from '../../shell/services';
import { Button } from '../../ui/Button';
import { formatPercent } from '../../ui/format';
import { Sentences } from '../../ui/Sentences';
import { t } from '../../ui/text';

async function adviceOn({ ask }: Services, position: Position, signal: AbortSignal): Promise<Text[]> {
  if (statusOf(position) === 'blocked') return [{ key: 'formats.advice.blocked' }];
  const [hint, odds] = await Promise.all([
    ask('hint', [position], { signal }),
    ask('odds', [position], { signal }),
  ]);
  if (!hint || odds === undefined) return [];
  return [
    hint.reason,
    { key: 'formats.advice.moves', values: { moves: formatMoves(hint.moves) } },
    { key: 'formats.advice.odds', values: { odds: formatPercent(Math.round(100 * odds)) } },
  ];
}

/** For a game that is played elsewhere. It goes on the table only if the player agrees to made-up cards. */
export function Advice({ sighting }: { sighting: Sighting }): JSX.Element {
  const services = useServices();
  const [texts, setTexts] = useState<Text[]>([]);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const shown = new AbortController();
    const stock = checkStockSeen(sighting);
    setTexts([stock.ok ? { key: 'formats.advice.thinking' } : stock.error]);
    if (stock.ok) void adviceOn(services, sighting.position, shown.signal).then(setTexts);
    return () => shown.abort();
  }, [sighting]);
  useLayoutEffect(() => box.current?.scrollIntoView({ block: 'nearest' }), [texts]);

  function playHere(): void {
    const start = reshuffled(sighting, services.clock.now());
    goToTable(services, () => services.games.start(openingOf({ type: 'game', start, moves: [] })));
  }
  return (
    <div ref={box} class="stack">
      <p role="status" data-overlay="hint">
        <Sentences texts={texts} />
      </p>
      <Button action="play-here" detail={t('formats.advice.playDetail')} onClick={playHere}>
        {t('formats.advice.play')}
      </Button>
    </div>
  );
}
