import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';

interface ButtonProps {
  readonly onClick: () => void;
  readonly children: ComponentChildren;
  /** The `data-action` that scripts and tests find it by. */
  readonly action?: string;
  readonly icon?: LucideIcon;
  /** `tool` is an icon with a small label; `icon` shows no label at all; `row` is a line of a list. */
  readonly look?: 'primary' | 'plain' | 'tool' | 'icon' | 'row' | 'link';
  /** A second, smaller line. */
  readonly detail?: ComponentChildren;
  readonly disabled?: boolean;
}

export function Button({
  onClick,
  children,
  action,
  icon: Icon,
  look = 'plain',
  detail,
  disabled,
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${look}`}
      data-action={action}
      disabled={disabled}
      onClick={() => onClick()}
    >
      {Icon && <Icon aria-hidden="true" />}
      <span class={look === 'icon' ? 'unseen' : 'label'}>
        {children}
        {detail && <small> {detail}</small>}
      </span>
    </button>
  );
}
