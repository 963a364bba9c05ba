import type { OrderLine } from "../../competitions/types.gen";
import { words as competitionWords, entryOf, namesOf } from "../../competitions/words";
import { signed } from "../../text/numbers";
import { moment } from "../words";
import type { OpenDesk } from "./orders";
import { words } from "./words";

function particulars(desk: OpenDesk, { details }: OrderLine): string {
  const t = competitionWords();
  const { round, table, count } = details as Record<string, number | undefined>;
  const { entries = [], before, after } = details as Record<string, number[] | undefined>;
  const scores = (some: number[] = []) => some.map(signed).join(" : ");
  const parts = [
    round && t.round(round, null, false),
    table !== undefined && t.table(table + 1),
    count && t.entries(count),
    ...entries.map((one) => `${one}. ${namesOf(entryOf(desk.page, one))}`),
    after && `${scores(before)} → ${scores(after)}`,
  ];
  return parts.filter(Boolean).join(" · ");
}

export function Log({ desk }: { desk: OpenDesk }) {
  const t = words();
  if (desk.lines.length === 0) return <p class="vacant">{t.noOrders}</p>;
  return (
    <ul class="sheet lines">
      {desk.lines.map(({ line, by }, at) => (
        <li key={desk.lines.length - at}>
          <div class="grow">
            <b>{line.details.on === 0 ? t.resume : t.orders[line.order as keyof typeof t.orders]}</b>
            <bdi>{particulars(desk, line)}</bdi>
            <p>{line.reason}</p>
          </div>
          <span class="note">
            <bdi>{by}</bdi> {moment(line.at_ms)}
          </span>
        </li>
      ))}
    </ul>
  );
}
