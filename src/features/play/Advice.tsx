import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatMoves, hasFreePasses, recyclesLeft, statusOf, withRules } from '../../engine';
import { checkStockSeen, reshuffled, type Sighting } from '../../engine/foreign';
import type { Text } from '../../locales';
import { openingOf } from '../../session/origins';
import { goToTable } from '../../shell/deal';
import { type Services, useServices } from '../../shell/services';
import { Button } from '../../ui/Button';
import { formatPercent } from '../../ui/format';
import { Sentences } from '../../ui/Sentences';
import { t } from '../../ui/text';

async function adviceOn({ ask }: Services, sighting: Sighting, signal: AbortSignal): Promise<Text[]> {
  const { position } = sighting;
  // With limited passes the stock may be made up, and then cannot tell that the game is blocked.
  if (checkStockSeen(sighting).ok && statusOf(position) === 'blocked')
    return [{ key: 'formats.advice.blocked' }];
  const [hint, odds] = await Promise.all([
    ask(hasFreePasses(position) ? 'hint' : 'limitedHint', [position], { signal }),
    hasFreePasses(position) ? ask('odds', [position], { signal }) : undefined,
  ]);
  if (!hint) return [];
  return [
    hint.reason,
    { key: 'formats.advice.moves', values: { moves: formatMoves(hint.moves) } },
    ...(odds === undefined
      ? []
      : [{ key: 'formats.advice.odds', values: { odds: formatPercent(Math.round(100 * odds)) } } as const]),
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
    const refusal = !stock.ok && hasFreePasses(sighting.position) ? stock.error : undefined;
    setTexts([refusal ?? { key: 'formats.advice.thinking' }]);
    if (!refusal) void adviceOn(services, sighting, shown.signal).then(setTexts);
    return () => shown.abort();
  }, [sighting]);
  useLayoutEffect(() => box.current?.scrollIntoView({ block: 'nearest' }), [texts]);

  function playHere(): void {
    const cards = reshuffled(sighting, services.clock.now());
    const start = withRules(cards, { ...cards, passes: cards.passes && recyclesLeft(cards) + 1 });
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
