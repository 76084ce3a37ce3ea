import type { JSX } from 'preact';
import { type Card, formatCard, isColumn, PILE_IDS, type PileId, type Position } from '../engine';
import { cardName } from '../locales';
import type { Layout, Spot } from '../view/layout';
import type { Point, Rect } from '../view/rect';
import { t } from '../ui/text';
import { describePile, passesToShow } from './describe';

interface TwinProps {
  readonly position: Position;
  readonly layout: Layout;
  readonly held?: Card;
  /** Enter or Space on a pile, or on one of its cards. */
  readonly onActivate: (pile: PileId, card?: Card) => void;
}

const boxStyle = ({ x, y, width, height }: Rect, origin: Point = { x: 0, y: 0 }): Record<string, string> => ({
  left: `${x - origin.x}px`,
  top: `${y - origin.y}px`,
  width: `${width}px`,
  height: `${height}px`,
});

/** Backs cannot be counted by eye under a few CSS pixels, nor while they show little but their white border. */
const isCountable = ({ width, height }: Rect): boolean => height >= Math.max(3.5, 0.06 * width);

const isSqueezed = ([first]: readonly (Spot | undefined)[]): boolean =>
  first?.faceUp === false && !(first.visible && isCountable(first.visible));

/** The table for keyboards and screen readers. It lies over the canvas, unseen, and pointers pass through it. */
export function Twin({ position, layout, held, onActivate }: TwinProps): JSX.Element {
  const stop = (pile: PileId, card?: Card): object => {
    const activate = (event: Event): void => {
      event.preventDefault();
      event.stopPropagation();
      // A key that is held down would play card after card.
      if (pile === 'stock' || !(event instanceof KeyboardEvent && event.repeat)) onActivate(pile, card);
    };
    return {
      tabIndex: 0,
      onClick: activate,
      onKeyDown: (event: KeyboardEvent) => (event.key === 'Enter' || event.key === ' ') && activate(event),
    };
  };

  const passes = passesToShow(position);
  return (
    <div class="twin" role="group" aria-label={t('game.table')}>
      {PILE_IDS.map((pile) => {
        const { box, spots } = layout.piles[pile];
        const shown = spots.flatMap(({ card, faceUp, visible }) =>
          faceUp && visible ? [{ card, visible }] : [],
        );
        return (
          <div
            key={pile}
            data-pile={pile}
            role={shown.length > 0 ? 'group' : 'button'}
            aria-label={describePile(position, pile)}
            style={boxStyle(box)}
            {...stop(pile)}
          >
            {shown.map(({ card, visible }) => (
              <div
                key={card}
                data-card={formatCard(card)}
                role="button"
                aria-label={cardName(card)}
                aria-pressed={card === held}
                style={boxStyle(visible, box)}
                {...stop(pile, card)}
              />
            ))}
            {isColumn(pile) && isSqueezed(spots) && (
              <span class="down-count">{spots.length - shown.length}</span>
            )}
            {pile === 'stock' && spots.length > 0 && <span class="stock-count">{spots.length}</span>}
            {pile === 'stock' && passes !== undefined && (
              <span class="stock-count stock-passes" data-passes-left={passes}>
                {t('game.passes.count', { count: passes })}
              </span>
            )}
          </div>
        );
      })}
    </div>
  );
}
