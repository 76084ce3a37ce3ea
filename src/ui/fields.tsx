import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import './styles/fields.css';

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function Switch({
  label,
  detail,
  value,
  onChange,
}: FieldProps<boolean> & { detail?: string }): JSX.Element {
  return (
    <label class="field">
      <span>
        {label} {detail && <small>{detail}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        class="switch"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface Option<Value> {
  readonly value: Value;
  readonly label: string;
  /** A CSS background, shown in place of the label. */
  readonly swatch?: string;
  /** Shown in place of the label. */
  readonly picture?: JSX.Element;
}

type ChoiceProps<Value> = FieldProps<Value> & { readonly options: readonly Option<Value>[] };

export function Choice<Value>({ label, value, options, onChange }: ChoiceProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="field" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div class={options[0].picture ? 'swatches pictures' : options[0].swatch ? 'swatches' : 'segments'}>
        {options.map((option) => (
          <label
            key={option.label}
            class={option.value === value ? 'chosen' : undefined}
            style={{ background: option.swatch }}
          >
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span class={option.swatch || option.picture ? 'unseen' : undefined}>{option.label}</span>
            {option.picture}
            {option.swatch && option.value === value && <Check aria-hidden="true" />}
          </label>
        ))}
      </div>
    </div>
  );
}

/** From 0 to 1. */
export function Slider({ label, value, onChange }: FieldProps<number>): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="range"
        class="slider"
        min={0}
        max={100}
        step={5}
        value={value * 100}
        style={{ '--share': `${value * 100}%` }}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber / 100)}
      />
    </label>
  );
}
