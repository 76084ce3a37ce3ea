import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Card, formatCard, type Position, recyclesLeft, stockStops, suitOf } from '../engine';
import { cardIndex, cardName } from '../locales';
import './tray.css';
import { inLanguage, SuitIcon, t } from '../ui/text';
import type { Marks } from '../view/marks';

interface TrayProps {
  readonly position: Position;
  /** They lie face down in the tray too. */
  readonly undrawn?: readonly Card[];
  /** Its cards are marked as on the table. */
  readonly marks?: Marks;
  /** A tap on cards that are only there to be looked at. */
  readonly onTap?: () => void;
}

interface CardsProps extends TrayProps {
  /** Makes each card a button. */
  readonly onPick?: (card: Card) => void;
  /** It is not the stock of the table, but one to compare it with. */
  readonly isImagined?: boolean;
  readonly name?: string;
}

interface Mark {
  readonly tone: 'wrong' | 'shut' | 'plan' | 'ringed';
  readonly sign?: number | string;
}

function markOf(card: Card, marks: Marks = {}): Mark | undefined {
  const { wrong, shut, plan = [], cards = [], named = [] } = marks;
  if (wrong?.move.type === 'card' && wrong.move.card === card) return { tone: 'wrong', sign: '×' };
  if (shut?.includes(card)) return { tone: 'shut', sign: '–' };
  const step = plan.filter((move) => move.type === 'card').findIndex((move) => move.card === card);
  if (step >= 0) return { tone: 'plan', sign: step + 1 };
  return [...cards, ...named].includes(card) ? { tone: 'ringed' } : undefined;
}

const BY_INTEREST = ['[data-mark=shut]', '[data-named]', '[data-mark=plan]', '[data-mark]', '[aria-current]'];

/** Where the tray is one row that scrolls, the cards that matter are brought into sight: all, or else the first. */
export function scrollToMark(tray: HTMLElement | null): void {
  if (!tray) return;
  const isCut = getComputedStyle(tray).overflowX === 'auto' && tray.scrollWidth > tray.clientWidth + 1;
  if (!isCut) return tray.removeAttribute('tabindex');
  tray.tabIndex = 0;
  const cards = BY_INTEREST.flatMap((selector) => [...tray.querySelectorAll<HTMLElement>(selector)]);
  let [left, right] = [Infinity, -Infinity];
  for (const { offsetLeft, offsetWidth } of cards) {
    const [from, to] = [Math.min(left, offsetLeft), Math.max(right, offsetLeft + offsetWidth)];
    if (to - from < tray.clientWidth - 8) [left, right] = [from, to];
  }
  if (cards.length > 0) tray.scrollLeft = (left + right - tray.clientWidth) / 2;
}

/** The stock and the waste laid out in the order of a pass. In draw 3, the cards that come up stand out. */
export function TrayCards(props: CardsProps): JSX.Element {
  const { position, undrawn = [], marks, onPick, onTap, isImagined } = props;
  const { draw, waste, stock } = position;
  const pass = [...waste, ...stock];
  const reachable = stockStops(position).map(({ card }) => card);
  const isLastPass = recyclesLeft(position) === 0;
  const groups = pass.flatMap((_, index) => (index % draw === 0 ? [pass.slice(index, index + draw)] : []));
  const tray = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => scrollToMark(tray.current), [position, marks]);

  function TrayCard(card: Card): JSX.Element {
    const mark = markOf(card, marks);
    if (undrawn.includes(card) && !mark)
      return <span class="tray-card back" role="img" aria-label={t('game.tray.unseen')} />;
    const [comesUp, isOnTop] = [reachable.includes(card), card === waste.at(-1) && !isImagined];
    const name = inLanguage(() => cardName(card));
    const Tag = (onPick ? 'button' : 'span') as 'span';
    return (
      <Tag
        class={comesUp ? 'tray-card comes-up' : 'tray-card'}
        role={onPick ? undefined : 'img'}
        aria-label={
          isOnTop
            ? t('game.tray.onTop', { name })
            : (draw === 3 || isLastPass) && comesUp
              ? t('game.tray.comesUp', { name })
              : name
        }
        aria-current={isOnTop || undefined}
        data-tray-card={isImagined ? undefined : formatCard(card)}
        data-reachable={(comesUp && !isImagined) || undefined}
        data-mark={mark?.tone}
        data-sign={mark?.sign}
        data-named={marks?.named?.includes(card) || undefined}
        style={{ color: `var(--suit-${suitOf(card)})` }}
        onClick={onPick && (() => onPick(card))}
      >
        {inLanguage(() => cardIndex(card))}
        <SuitIcon card={card} />
      </Tag>
    );
  }

  return (
    <div
      ref={tray}
      class={`tray-cards by-${draw}${isLastPass ? ' last-pass' : ''}`}
      role="group"
      aria-label={props.name ?? t('game.pile.stock')}
      aria-live="off"
      onClick={onTap}
    >
      {groups.map((group, index) => (
        <span key={index} class="tray-group">
          {group.map(TrayCard)}
        </span>
      ))}
    </div>
  );
}

/** A bare one has no caption: what speaks above it says what to look at. A roomy one keeps its rows in a low window. */
export function StockTray(props: TrayProps & { isBare?: boolean; isRoomy?: boolean }): JSX.Element {
  const { position, undrawn = [] } = props;
  const { draw, waste, stock } = position;
  const count = waste.length + stock.length;
  const order = recyclesLeft(position) === 0 ? 'lastPass' : draw === 3 ? 'byThree' : 'byOne';
  const note = count === 0 ? 'empty' : undrawn.length === count ? 'none' : order;
  return (
    <section
      class={props.isRoomy ? 'tray paper roomy' : 'tray paper'}
      aria-label={t('game.tray.name')}
      aria-live="off"
    >
      <TrayCards {...props} />
      {!props.isBare && <small>{t(`game.tray.${note}`)}</small>}
    </section>
  );
}
