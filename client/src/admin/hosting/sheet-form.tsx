import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { toast } from "../../ink/toast";
import type { Answer } from "../../net/ask";
import { readAgain } from "../api";
import { type Fields, fieldsOf } from "../asking";
import { Submit } from "../submit";
import { explain, words } from "./words";

interface SheetFormProps {
  title?: string;
  label?: string;
  /** What is said when it has worked. */
  done?: string;
  send(fields: Fields): Promise<Answer<unknown>>;
  children: ComponentChildren;
}

/** A form that stays on the page. */
export function SheetForm({
  title,
  label = words().save,
  done = words().saved,
  send,
  children,
}: SheetFormProps) {
  const [problem, setProblem] = useState("");
  const submit = async (event: Event) => {
    event.preventDefault();
    const { denial } = await send(fieldsOf(event.currentTarget as HTMLFormElement));
    setProblem(denial ? explain(denial) : "");
    if (!denial && done) toast(done);
    readAgain();
  };
  return (
    <form class="sheet hall-form" aria-label={title} onSubmit={submit}>
      {title && <h3>{title}</h3>}
      {children}
      <Submit problem={problem} label={label} />
    </form>
  );
}
