/** A dialog of fields, which makes one change however often it is sent: the last that it asked for. */
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../ink/dialog";
import { newKey } from "../net/session";
import { change } from "./api";
import { Submit } from "./submit";
import { explain } from "./words";
import "./form.css";

export const MOST_GIVEN = 1_000_000_000;

interface FormProps {
  title: string;
  note: string;
  route: "grant" | "announce";
  read(field: (name: string) => string): object;
  onClose(): void;
  children: ComponentChildren;
}

export function Form({ title, note, route, read, onClose, children }: FormProps) {
  const [key] = useState(newKey);
  const [problem, setProblem] = useState("");
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector("input")?.focus(), []);
  const submit = async (event: Event) => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    const { denial } = await change(route, { key, ...read((name) => String(fields.get(name) ?? "")) });
    if (denial) setProblem(explain(denial));
    else onClose();
  };
  return (
    <Dialog title={title} kind="decision" onClose={onClose}>
      <form ref={form} onSubmit={submit}>
        <p>{note}</p>
        {children}
        <Submit problem={problem} />
      </form>
    </Dialog>
  );
}

export function Field({ label, ...input }: { label: string } & JSX.IntrinsicElements["input"]) {
  return (
    <label>
      {label}
      <input {...input} />
    </label>
  );
}

export function Paragraphs({ label, name }: { label: string; name: string }) {
  return (
    <label>
      {label}
      <textarea name={name} rows={4} />
    </label>
  );
}
