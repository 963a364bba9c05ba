/** What the page knows of the hall, and what it may ask of it. */
import { batch, signal } from "@preact/signals";
import { preference } from "../browser/preference";
import { kept } from "../browser/storage";
import { hearOfMatch, match } from "./match";
import { pledge, reveal } from "./nonces";
import { sign } from "./sign";
import { connect, link, moveTo, send } from "./socket";
import { answered, clockOf, follow, openTable, type Switch, switched, type TableState } from "./table";
import type {
  Act,
  EnterCompetition,
  EnterDuplicate,
  EnterRoom,
  EnterTournament,
  Join,
  Leave,
  Lobby,
  Notice,
  OpenRoom,
  Refused,
  Request,
  Table,
  Waiting,
  Welcome,
} from "./wire.gen";

export type Queue = Waiting & { botsAt: number | null };

export const player = signal<Welcome | null>(null);
/** Counts the times that the lobby's red dots have changed. */
export const news = signal(0);
export const crowd = signal<Record<string, number[]>>({});
export const place = signal<Lobby | Queue | TableState | null>(null);
/** With the game that the player had asked for, if they named one. */
export const refusal = signal<(Refused & Pick<Join, "game">) | null>(null);
export const peopleOnly = preference("people-only", false);

/** The player did nothing wrong: a double tap, a resend or a late packet. */
const HARMLESS = ["repeated", "stale", "table_not_ready", "no_table_for_you"];

const lastTable = kept<string | null>("sessionStorage", "table", null);
/** Where the player has asked to go and has not yet arrived. It is asked again on a new socket. */
let wish: Join | Leave | null = null;
/** The queue that the page was in as it closed, and when. */
const lastQueue = kept<{ join: Join; at: number } | null>("sessionStorage", "queue", null);
const RELOAD_MS = 60_000;
/** The deal waits so long for the socket to move, since a move in the middle would cut its flight short. */
const MOVE_MS = 1_000;
let heldBack = 0;
let justWelcomed = false;
let syncing = false;

/** Takes the player's actions while a table of 练功 is showing, which has no socket. */
export const rehearsal: { take?(action: string, needsTurn: boolean): void } = {};

export const currentTable = () => (place.value?.t === "table" ? place.value : null);

export function enterHall(): void {
  keepQueueAcrossReloads();
  connect({ hear: (notice) => batch(() => hear(notice)), moved, table: lastTable.read });
  link.subscribe((state) => {
    if (state === "displaced") wish = null;
  });
  peopleOnly.subscribe(() => currentTable()?.lingers && getReady());
}

/** A tab that is opened again much later must not find itself dealt in. */
function keepQueueAcrossReloads(): void {
  const queued = lastQueue.read();
  if (queued && Math.abs(Date.now() - queued.at) < RELOAD_MS) wish = { ...queued.join, pledge: pledge() };
  lastQueue.write(null);
  addEventListener("pagehide", () =>
    lastQueue.write(wish?.t === "join" ? { join: wish, at: Date.now() } : null),
  );
}

/** For what is not worth sending later: without a socket the player is told that it was not taken. */
export function request(asked: Request): void {
  if (link.value === "open") send(asked);
  else sayNotTaken();
}

function sayNotTaken(): void {
  refusal.value = { t: "refused", code: "not_taken", params: {} };
}

/** With no game or arena, the hall chooses. */
export function join(where: Pick<Join, "game" | "arena"> = {}): void {
  const { game, arena } = where;
  wish = { t: "join", pledge: pledge(), game, arena, people_only: peopleOnly.value };
  send(wish);
}

export function enterMatch(
  entry: OpenRoom | EnterRoom | EnterTournament | EnterDuplicate | EnterCompetition,
): void {
  getReady();
  request(entry);
}

/** From a queue, a result or a watcher's place. If it crosses a deal, the player stays in that hand. */
export function leave(): void {
  wish = { t: "leave", unless_dealt: true };
  send(wish);
}

/** From the player's own hand, once they have been told what that costs. */
export function walkAway(): void {
  wish = { t: "leave" };
  send(wish);
}

export const trust = (on: boolean): void => flip({ t: "trust", on });

/** Turns the game's standing order on or off. */
export const stand = (on: boolean): void =>
  rehearsal.take ? rehearsal.take("stand", false) : flip({ t: "standing", on });

/** At a table that lives on: play the next hand, or leave after this one. */
export const stay = (on: boolean): void => flip({ t: "stay", on });

/** A switch shows at once, and is sent until the hall has answered it. */
function flip(wanted: Switch): void {
  const table = currentTable();
  if (!table) return;
  const numbered = { ...wanted, id: newActId() };
  const others = table.switches?.filter(({ t }) => t !== wanted.t) ?? [];
  place.value = switched({ ...table, switches: [...others, numbered] });
  send(numbered);
}

/** The player has read the result. */
export const proceed = ({ hand }: TableState): void => send({ t: "proceed", hand });

function amend(changes: Partial<TableState>): void {
  const table = currentTable();
  if (table) place.value = { ...table, ...changes };
}

// Random, so that ids stay apart across reloads and tabs.
const newActId = () => Math.floor(Math.random() * 2 ** 31);

/** Answers the player's open prompt. */
export function act(action: string): void {
  rehearsal.take?.(action, true);
  const table = currentTable();
  const clock = table && clockOf(table, table.seat);
  if (!table || !clock) return;
  const asked: Act = { t: "act", hand: table.hand, id: newActId(), prompt: clock.prompt, action };
  amend({ unanswered: asked });
  send(asked);
}

/** Does something that needs no turn, and leaves any open prompt as it is. */
export function actAside(action: string): void {
  rehearsal.take?.(action, false);
  const table = currentTable();
  if (!table || table.asides.some((aside) => aside.action === action)) return;
  const asked: Act = { t: "act", hand: table.hand, id: newActId(), prompt: null, action };
  amend({ asides: [...table.asides, asked] });
  send(asked);
}

function hear(notice: Notice): void {
  const table = currentTable();
  switch (notice.t) {
    case "welcome":
      player.value = notice;
      sign.value = notice.sign;
      justWelcomed = true;
      match.value = null;
      break;
    case "match":
      // A match forgets its pledges in a restart.
      if (!match.value) getReady();
      hearOfMatch(notice);
      break;
    case "parted":
    case "outvoted":
    case "chatted":
    case "invited":
    case "wanted":
    case "summoned":
    case "said":
    case "thrown":
      hearOfMatch(notice);
      break;
    case "purse":
      player.value &&= { ...player.value, gold: notice.gold };
      break;
    case "crowd":
      crowd.value = notice.people;
      break;
    case "lobby":
    case "waiting":
    case "table":
      arrive(notice);
      break;
    case "refused":
      refused(notice);
      break;
    case "news":
      news.value++;
      break;
    case "taken":
      if (table) place.value = answered(table, notice.id);
      break;
    case "paused":
      // The clocks stood still meanwhile.
      if (table && !notice.on) sync();
      break;
    case "pulse":
      if (table && notice.n > table.n) sync();
      break;
    default:
      if (table && notice.n === table.n + 1) place.value = switched(follow(table, notice, performance.now()));
      else if (table && !syncing) sync();
  }
}

function moved({ gold }: Welcome): void {
  player.value &&= { ...player.value, gold };
  if (wish) send(wish);
}

function sync(): void {
  syncing = true;
  send({ t: "sync" });
}

function arrive(notice: Lobby | Waiting | Table): void {
  const seated = notice.t === "table" && !notice.sheet;
  const repeat = justWelcomed && !(seated && wish?.t === "join") ? wish : null;
  const reconnected = justWelcomed;
  justWelcomed = syncing = false;
  lastTable.write(notice.t === "table" ? notice.id : null);
  const unsent = currentTable()?.switches?.length ?? 0;
  if (notice.t === "table") sitDown(notice);
  else if (notice.t === "lobby") place.value = notice;
  else
    place.value = {
      ...notice,
      botsAt: notice.bots_in_ms === null ? null : performance.now() + notice.bots_in_ms,
    };
  if (reconnected && unsent > (currentTable()?.switches?.length ?? 0)) sayNotTaken();
  if (notice.t !== "lobby") player.value &&= { ...player.value, last_game: notice.game };
  if (repeat) send(repeat);
  else if (notice.t !== "waiting") wish = null;
}

function sitDown(notice: Table): void {
  const table = openTable(notice, currentTable(), performance.now());
  place.value = table;
  const opened = notice.view === null && !notice.sheet ? reveal(notice) : null;
  const isMoving = notice.node && moveTo(notice.node);
  clearTimeout(heldBack);
  if (!opened) getReady();
  else if (isMoving) heldBack = window.setTimeout(() => send(opened), MOVE_MS);
  else send(opened);
  for (const asked of [...(table.switches ?? []), ...table.asides, table.unanswered]) if (asked) send(asked);
}

function getReady(): void {
  send({ t: "ready", pledge: pledge(), people_only: peopleOnly.value });
}

function refused(notice: Refused): void {
  const table = currentTable();
  if (table) place.value = answered(table, notice.id);
  if (table?.switches?.some(({ id }) => id === notice.id)) sync();
  const game = wish?.t === "join" ? wish.game : undefined;
  if (place.value?.t !== "waiting" && notice.code !== "no_more_bots") wish = null;
  if (!HARMLESS.includes(notice.code)) refusal.value = { ...notice, game };
}
