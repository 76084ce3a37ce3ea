import type { ComponentChildren, JSX } from 'preact';

interface BubbleProps {
  /** The `data-overlay` that scripts and tests find it by. */
  readonly kind: 'lesson' | 'hint' | 'coach' | 'blocked' | 'review' | 'notice';
  /** A word or two above the text: who speaks. */
  readonly label?: ComponentChildren;
  readonly children: ComponentChildren;
  /** Under the text, and not read out with it. */
  readonly figure?: ComponentChildren;
  readonly buttons?: ComponentChildren;
}

/** Speaks to the player from under the columns, which make room for it. */
export function Bubble({ kind, label, children, figure, buttons }: BubbleProps): JSX.Element {
  return (
    <div class="bubble paper" data-overlay={kind}>
      <div class="bubble-text">
        {label && <p class="eyebrow">{label} </p>}
        <p>{children}</p>
      </div>
      {figure}
      {buttons && (
        <div class="bubble-buttons" aria-live="off">
          {buttons}
        </div>
      )}
    </div>
  );
}
