/** Every change that the host has made, newest first. */
import { grouped } from "../text/numbers";
import { useScreen } from "./api";
import { askHost } from "./decision";
import { Action, Export, Loaded, Names } from "./parts";
import type { Change, LogScreen } from "./types.gen";
import { moment, words } from "./words";

export function summary({ action, undoes, details }: Pick<Change, "action" | "undoes" | "details">): string {
  const t = words();
  const name = (t.actions as Record<string, string>)[action] ?? action;
  if (undoes) return t.undoing(name);
  if (action === "grant")
    return `${name} · ${grouped(Number(details?.amount))} ${t.assets[String(details?.asset)]}`;
  if (typeof details?.hours === "number") return `${name} · ${t.term(details.hours)}`;
  return action === "ban" || action === "separate" ? `${name} · ${t.term(null)}` : name;
}

interface Rules {
  body?: string;
  gold?: number;
  shares?: number;
  prize?: { gold?: number };
  prizes?: { gold: number }[];
}

/** What an announcement says and gives. */
export function particulars({ details }: Change): string {
  const t = words();
  const { body, gold, shares, prize, prizes = [] }: Rules = JSON.parse(String(details?.rules ?? "{}"));
  const amounts = [gold, prize?.gold, ...prizes.map((one) => one.gold)].flatMap((one) =>
    one ? grouped(one) : [],
  );
  const given = amounts.length > 0 && `${amounts.join(" / ")} ${t.assets.gold}`;
  return [body, given, shares && t.announce.split(shares)].filter(Boolean).join(" · ");
}

/** These are changed back on their own pages. */
const FINAL = ["first_run", "settings", "host_password", "door_password", "revoke_key"];

export function UndoButton({ change: { id, action } }: { change: Pick<Change, "id" | "action"> }) {
  const t = words();
  if (FINAL.includes(action)) return null;
  const quiet = !["warn", "mute", "separate", "ban"].includes(action);
  const { reopen, revoke, takeBack, withdraw, undo } = t.effects;
  const own: Record<string, string> = {
    dismiss_report: reopen,
    dismiss_flag: reopen,
    grant: takeBack,
    hand_back: revoke,
  };
  const note = own[action] ?? (quiet ? withdraw : undo);
  const title = summary({ action, undoes: id });
  return (
    <Action label={t.undo} onPress={() => askHost({ title, note, route: "undo", fields: { id }, quiet })} />
  );
}

export function LogPage({ id: before }: { id: string }) {
  const t = words();
  return (
    <>
      <h2>{t.pages.log}</h2>
      <Export path="log" />
      <Loaded answer={useScreen<LogScreen>(before ? `log/${before}` : "log")}>
        {(log) => (log.lines.length === 0 ? <p class="vacant">{t.noChanges}</p> : <Lines log={log} />)}
      </Loaded>
    </>
  );
}

function Lines({ log: { lines, more, people } }: { log: LogScreen }) {
  const t = words();
  return (
    <>
      <ul class="sheet lines">
        {lines.map(({ change, undone }) => (
          <li key={change.id}>
            <div class="grow">
              <b>{summary(change)}</b>
              <Names ids={change.player_ids ?? []} people={people} />
              <p>{change.reason}</p>
              <p class="typed">{particulars(change)}</p>
              <p class="note">{moment(change.at_ms)}</p>
            </div>
            {undone ? <span class="tag">{t.undone}</span> : !change.undoes && <UndoButton change={change} />}
          </li>
        ))}
      </ul>
      {more && (
        <a class="action" href={`#/log/${lines[lines.length - 1]?.number}`}>
          {t.older}
        </a>
      )}
    </>
  );
}
