/** A dialog of fields that ends in one request, however often it is sent. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../ink/dialog";
import type { Answer } from "../net/ask";
import { newKey } from "../net/session";
import type { Denial } from "../rewards/types.gen";
import { Submit } from "./submit";
import "./form.css";

export interface Fields {
  text(name: string): string;
  number(name: string): number;
  has(name: string): boolean;
  numbers(name: string): number[];
}

export interface AskingProps {
  title: string;
  note?: string;
  send(fields: Fields, key: string): Promise<Answer<unknown>>;
  explain(denial: Denial): string;
  onClose(): void;
  children?: ComponentChildren;
}

export function fieldsOf(element: HTMLFormElement): Fields {
  const form = new FormData(element);
  return {
    text: (name) => String(form.get(name) ?? ""),
    number: (name) => Number(form.get(name) || 0),
    has: (name) => form.has(name),
    numbers: (name) => form.getAll(name).map(Number),
  };
}

export function Asking({ title, note, send, explain, onClose, children }: AskingProps) {
  const [key] = useState(newKey);
  const [problem, setProblem] = useState("");
  const submit = async (event: Event) => {
    event.preventDefault();
    const { denial } = await send(fieldsOf(event.currentTarget as HTMLFormElement), key);
    if (denial) setProblem(explain(denial));
    else onClose();
  };
  return (
    <Dialog title={title} kind="decision" onClose={onClose}>
      <form onSubmit={submit}>
        {note && <p>{note}</p>}
        {children}
        <Submit problem={problem} />
      </form>
    </Dialog>
  );
}

interface CheckProps {
  label: string;
  name: string;
  value?: number;
  on?: boolean;
  disabled?: boolean;
}

export function Check({ label, name, value, on, disabled }: CheckProps) {
  return (
    <label class="check">
      <input type="checkbox" name={name} value={value ?? "on"} defaultChecked={on} disabled={disabled} />{" "}
      <bdi>{label}</bdi>
    </label>
  );
}

interface SelectProps<Value> {
  label: string;
  choices: [Value, string][];
  value: Value;
  onChoose(value: Value): void;
}

export function Select<Value>({ label, choices, value, onChoose }: SelectProps<Value>) {
  const chosen = choices.findIndex(([choice]) => String(choice) === String(value));
  return (
    <label>
      {label}
      <select
        value={chosen}
        onChange={(event) => onChoose(choices[event.currentTarget.selectedIndex]?.[0] ?? value)}
      >
        {choices.map(([, name], at) => (
          <option key={name} value={at}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
