import type { JSX } from 'preact';

export function Progress({ share, label }: { share: number; label: string }): JSX.Element {
  return (
    <span class="progress" role="progressbar" aria-label={label} aria-valuenow={Math.round(share * 100)}>
      <span style={{ transform: `scaleX(${share})` }} />
    </span>
  );
}
