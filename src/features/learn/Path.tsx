import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../engine';
import './path.css';

export interface Stop {
  readonly name: string;
  /** The attributes that scripts find it by. */
  readonly marks: Readonly<Record<string, string>>;
  readonly picture: ComponentChildren;
  readonly note?: string;
  readonly score?: ComponentChildren;
  readonly isDone: boolean;
  readonly isNext: boolean;
  readonly open: () => void;
}

function StopButton({ name, marks, picture, note, score, isNext, open }: Stop): JSX.Element {
  return (
    <button type="button" class="stop" {...marks} aria-current={isNext ? 'step' : undefined} onClick={open}>
      <span class="medallion">{picture}</span>
      <span class="stop-name">
        {name} {note && <small>{note}</small>}
      </span>
      {score}
    </button>
  );
}

const COLUMNS = { least: 2, most: 9 };
/** In ems: a phone holds three stops, and a wider window gives each more room. */
const stopWidth = (width: number): number => (width < 26 ? 5.8 : 6.2);

/** A track that winds down the page, as on the board of a game of goose. */
export function Path({ stops }: { stops: readonly Stop[] }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const [room, setRoom] = useState(3);
  useLayoutEffect(() => {
    const element = list.current as HTMLOListElement;
    function measure(): void {
      const width = element.clientWidth / parseFloat(getComputedStyle(element).fontSize);
      // It has no width until its dialog opens.
      if (width > 0) setRoom(clamp(Math.floor(width / stopWidth(width)), COLUMNS.least, COLUMNS.most));
    }
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  // Rows are evened out, so that no stop is left alone on the last.
  const rows = Math.ceil(stops.length / room);
  const columns = rows > 1 ? Math.ceil(stops.length / rows) : room;
  return (
    <ol ref={list} class="path" style={{ '--columns': columns }}>
      {stops.map((stop, at) => {
        const [row, step] = [Math.floor(at / columns), at % columns];
        const next = stops.at(at + 1);
        return (
          <li
            key={stop.name}
            style={{ gridArea: `${row + 1} / ${row % 2 ? columns - step : step + 1}` }}
            data-heading={row % 2 ? 'west' : 'east'}
            data-way={next && (step === columns - 1 ? 'turn' : 'straight')}
            data-reached={stop.isDone || stop.isNext || undefined}
            data-walked={(stop.isDone && (next?.isDone || next?.isNext)) || undefined}
          >
            <StopButton {...stop} />
          </li>
        );
      })}
    </ol>
  );
}
