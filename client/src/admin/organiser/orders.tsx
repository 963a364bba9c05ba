/** A desk as its tabs hold it: what it shows, and the two ways to give an order. */
import type { ComponentChild } from "preact";
import type { Desk, Order } from "../../competitions/types.gen";
import { toast } from "../../ink/toast";
import { newKey } from "../../net/session";
import { askHall } from "../api";
import { Asking, type AskingProps, type Fields } from "../asking";
import { explain } from "./words";

type Unkeyed<Kind> = Kind extends unknown ? Omit<Kind, "key"> : never;
type Draft = Unkeyed<Order>;
type Question = Pick<AskingProps, "title" | "note" | "children"> & { read(fields: Fields): Draft };

export interface OpenDesk extends Desk {
  path: string;
  /** At once. */
  order(draft: Draft): Promise<void>;
  /** After a dialog. */
  ask(question: Question): void;
  show(dialog: ComponentChild): void;
}

export function openDesk(desk: Desk, refresh: () => Promise<void>, show: OpenDesk["show"]): OpenDesk {
  const path = `competitions/${desk.page.id}`;
  const send = async (draft: Draft, key: string) => {
    const answer = await askHall(path, { ...draft, key });
    if (draft.t === "Cancel" && !answer.denial) location.hash = "/competitions";
    else await refresh();
    return answer;
  };
  const order = async (draft: Draft) => {
    const { denial } = await send(draft, newKey());
    if (denial) toast(explain(denial));
  };
  const ask = ({ read, ...question }: Question) =>
    show(
      <Asking
        key={newKey()}
        {...question}
        explain={explain}
        send={(fields, key) => send(read(fields), key)}
        onClose={() => show(null)}
      />,
    );
  return { ...desk, path, order, ask, show };
}
