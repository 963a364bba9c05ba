import type { ComponentChildren } from "preact";

interface ChipProps {
  onPress(): void;
  /** Makes it a switch. */
  on?: boolean;
  /** What it acts on, for a screen reader. */
  about?: string;
  children: string;
}

export function Chip({ onPress, on, about, children }: ChipProps) {
  return (
    <button
      type="button"
      class="match-chip"
      aria-pressed={on}
      aria-label={about && `${children} ${about}`}
      onClick={onPress}
    >
      {children}
    </button>
  );
}

export function Field({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <fieldset class="match-field">
      <legend>{name}</legend>
      <div>{children}</div>
    </fieldset>
  );
}

interface ChoiceProps<Value> {
  name: string;
  choices: [Value, string][];
  value: Value;
  onChoose(value: Value): void;
}

export function Choice<Value>({ name, choices, value, onChoose }: ChoiceProps<Value>) {
  return (
    <Field name={name}>
      {choices.map(([choice, label]) => (
        <Chip key={label} on={String(choice) === String(value)} onPress={() => onChoose(choice)}>
          {label}
        </Chip>
      ))}
    </Field>
  );
}

/** The arrow keys stop at it, so that a long list scrolls. */
export const STOP = { tabIndex: 0 };
