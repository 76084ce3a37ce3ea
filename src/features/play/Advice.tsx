import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatMoves, hasFreePasses, recyclesLeft, statusOf, withRules } from '../../engine';
import { checkStockSeen, reshuffled, type Sighting } from '../../engine/foreign';
import type { Text } from '../../locales';
import { openingOf } from '../../session/origins';
import { goToTable } from '../../shell/deal';
import { type Services, useServices } from '../../shell/services';
import { Button } from '../../ui/Button';
import { formatShare } from '../../ui/format';
import { Say, t } from '../../ui/text';

/** With limited passes, the hint does without the stock, and no odds are calibrated. */
async function adviceOn({ ask }: Services, sighting: Sighting, signal: AbortSignal): Promise<Text[]> {
  const { position } = sighting;
  const [stock, isFree] = [checkStockSeen(sighting), hasFreePasses(position)];
  if (!stock.ok && isFree) return [stock.error];
  if (stock.ok && statusOf(position) === 'blocked') return [{ key: 'formats.advice.blocked' }];
  const hint = await ask(isFree ? 'hint' : 'limitedHint', [position], { signal });
  if (!hint) return [];
  const texts: Text[] = [
    hint.reason,
    { key: 'formats.advice.moves', values: { moves: formatMoves(hint.moves) } },
  ];
  if (!isFree) return [...texts, { key: 'passes.noOdds' }];
  const odds = await ask('odds', [position], { signal });
  if (odds === undefined) return texts;
  return [...texts, { key: 'formats.advice.odds', values: { odds: formatShare(odds) } }];
}

/** For a game that is played elsewhere. It goes on the table only if the player agrees to made-up cards. */
export function Advice({ sighting }: { sighting: Sighting }): JSX.Element {
  const services = useServices();
  const [texts, setTexts] = useState<Text[]>([]);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const shown = new AbortController();
    setTexts([{ key: 'formats.advice.thinking' }]);
    void adviceOn(services, sighting, shown.signal).then((found) => shown.signal.aborted || setTexts(found));
    return () => shown.abort();
  }, [sighting]);
  useLayoutEffect(() => box.current?.scrollIntoView({ block: 'nearest' }), [texts]);

  function playHere(): void {
    const cards = reshuffled(sighting, services.clock.now());
    const start = withRules(cards, { ...cards, passes: cards.passes && recyclesLeft(cards) + 1 });
    goToTable(services, () => services.games.start(openingOf({ type: 'game', start, moves: [] })));
  }
  return (
    <div ref={box} class="stack brought-up">
      <div role="status" data-overlay="hint">
        {texts.map((text, index) => (
          <p key={text.key} class={index > 0 ? 'note' : undefined}>
            <Say text={text} />
          </p>
        ))}
      </div>
      <Button action="play-here" detail={t('formats.advice.playDetail')} onClick={playHere}>
        {t('formats.advice.play')}
      </Button>
    </div>
  );
}
