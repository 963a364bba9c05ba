import type { ComponentChildren } from "preact";

interface ChipProps {
  onPress(): void;
  /** Makes it a switch. */
  on?: boolean;
  /** It stands out from those beside it. */
  isMain?: boolean;
  /** What it acts on, for a screen reader. */
  about?: string;
  children: string;
}

export function Chip({ onPress, on, isMain, about, children }: ChipProps) {
  return (
    <button
      type="button"
      class={isMain ? "match-chip main" : "match-chip"}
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

interface TabsProps<Tab> {
  tabs: [Tab, ComponentChildren][];
  value: Tab;
  onChoose(tab: Tab): void;
}

export function Tabs<Tab extends string>({ tabs, value, onChoose }: TabsProps<Tab>) {
  return (
    <nav class="match-tabs">
      {tabs.map(([tab, label]) => (
        <button key={tab} type="button" aria-pressed={tab === value} onClick={() => onChoose(tab)}>
          {label}
        </button>
      ))}
    </nav>
  );
}

interface TextProps {
  label: string;
  value: string;
  onInput(value: string): void;
}

export function TextField({ label, value, onInput }: TextProps) {
  return (
    <label>
      {label}
      <input
        value={value}
        maxLength={200}
        autocomplete="off"
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

/** The arrow keys stop at it, so that a long list scrolls. */
export const STOP = { tabIndex: 0 };
