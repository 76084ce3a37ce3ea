import type { JSX } from 'preact';

/** A number over the word that says what it counts. */
export function Figure({ value, label }: { value: string; label: string }): JSX.Element {
  return (
    <p class="figure">
      <b>{value}</b> <span>{label}</span>
    </p>
  );
}
