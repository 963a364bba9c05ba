/** Keeps one socket to the hall open, whatever the network does. See docs/developers/socket.md. */
import { signal } from "@preact/signals";
import { doubts, PLAYER_HEADER, playerId } from "./session";
import { decode, encode } from "./wire";
import type { Notice, Request, Welcome } from "./wire.gen";

const VERSION = 1;
const OUTDATED = 4000;
const NO_SESSION = 4001;
const DISPLACED = 4002;

const BEAT_MS = 15_000;
const ANSWER_MS = 5_000;
const DIAL_MS = 12_000;
const FIRST_RETRY_MS = 400;
const LAST_RETRY_MS = 5_000;
/** After a move that failed, as each does behind a proxy that does not know the nodes by name. */
const SETTLED_MS = 300_000;

export const link = signal<
  "dialling" | "open" | "displaced" | "outdated" | "crowded" | "signedOut" | "cookieless"
>("dialling");
/** The hall cannot save play just now. */
export const paused = signal(false);

interface Listener {
  hear(notice: Notice): void;
  /** Another socket has taken the place of one that was well. A `table` follows. */
  moved(welcome: Welcome): void;
  /** The table that the page last showed. */
  table(): string | null;
}

let listener: Listener;
let socket: WebSocket | null = null;
/** A second socket, on its way to the table's node. */
let nearer: WebSocket | null = null;
let mayMoveAt = 0;
let welcomed = false;
let answerDue = false;
let failures = 0;
let attempt = 0;
/** The one thing that the line waits for: its next dial, its next beat, or an overdue answer. */
let timer = 0;

function after(ms: number, task: () => void): void {
  clearTimeout(timer);
  timer = window.setTimeout(task, ms);
}

export function connect(to: Listener): void {
  listener = to;
  document.addEventListener("visibilitychange", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  addEventListener("online", wake);
  addEventListener("offline", wake);
  // The socket has the last word on whether the session is over.
  doubts.subscribe(() => link.peek() === "open" && void dial());
  void dial();
}

/** Sends now or not at all: the caller repeats what matters once the hall welcomes the page again. */
export function send(request: Request): void {
  if (link.value !== "open") return;
  socket?.send(encode(request));
  // Whatever the hall says next proves the socket alive. If it says nothing, ask.
  if (request.t !== "beat" && !answerDue) after(ANSWER_MS / 2, beat);
}

function beat(): void {
  send({ t: "beat" });
  answerDue = true;
  after(ANSWER_MS, retry);
}

/** A phone's socket dies in the background while it still reads as open, so it has to prove itself. */
function wake(): void {
  if (document.hidden) return;
  if (link.value === "dialling") void dial();
  if (link.value === "open") {
    beat();
    after(ANSWER_MS / 3, dial);
  }
}

function hangUp(): void {
  clearTimeout(timer);
  attempt++;
  for (const one of [socket, nearer]) if (one) letGo(one);
  socket = nearer = null;
}

function letGo(one: WebSocket): void {
  one.onmessage = one.onclose = null;
  one.close();
}

function adopt(one: WebSocket): void {
  socket = one;
  socket.onmessage = ({ data }) => hear(decode(data));
  socket.onclose = ({ code }) => closed(code);
}

/** Dials the table's node while the old socket still serves. False if it does not try. */
export function moveTo(node: string): boolean {
  if (nearer || performance.now() < mayMoveAt) return false;
  const mine = new WebSocket(`${address()}&node=${node}`);
  nearer = mine;
  mine.onmessage = ({ data }) => {
    const notice = decode(data);
    if (notice.t !== "welcome") return;
    if (socket) letGo(socket);
    nearer = null;
    adopt(mine);
    answerDue = false;
    listener.moved(notice);
  };
  mine.onclose = () => {
    nearer = null;
    mayMoveAt = performance.now() + SETTLED_MS;
    if (socket?.readyState !== WebSocket.OPEN) retry();
  };
  return true;
}

function retry(): void {
  hangUp();
  link.value = "dialling";
  const wait = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures++);
  after(wait * (0.5 + Math.random() / 2), dial);
}

export async function dial(): Promise<void> {
  hangUp();
  link.value = "dialling";
  after(DIAL_MS, retry);
  const mine = attempt;
  const admission = playerId.peek() ? "admitted" : await askForSession();
  if (mine !== attempt) return;
  if (admission === "failed") return retry();
  if (admission !== "admitted") {
    hangUp();
    link.value = "crowded";
    return after(admission.waitMs + Math.random() * LAST_RETRY_MS, dial);
  }
  adopt(new WebSocket(address()));
}

async function askForSession(): Promise<"admitted" | "failed" | { waitMs: number }> {
  const response = await fetch("/api/session", { method: "POST" }).catch(() => null);
  if (response?.ok) {
    playerId.value = response.headers.get(PLAYER_HEADER) ?? "";
    return "admitted";
  }
  const why = await response?.text().catch(() => null);
  paused.value = why === "paused";
  return why === "too_many_guests"
    ? { waitMs: 1000 * Number(response?.headers.get("Retry-After")) }
    : "failed";
}

function address(): string {
  const build = document.querySelector<HTMLMetaElement>("meta[name=build]")?.content ?? "";
  const query = new URLSearchParams({ v: String(VERSION), build, player: playerId.peek() });
  const table = listener.table();
  if (table) query.set("table", table);
  return `${location.origin.replace("http", "ws")}/ws?${query}`;
}

function hear(notice: Notice): void {
  answerDue = false;
  after(BEAT_MS, beat);
  if (notice.t === "paused") paused.value = notice.on;
  if (notice.t === "welcome") {
    paused.value = false;
    welcomed = true;
    failures = 0;
    link.value = "open";
  }
  listener.hear(notice);
}

function closed(code: number): void {
  // The hall shuts the old socket before it welcomes the new one.
  if (code === DISPLACED && nearer) {
    after(ANSWER_MS, retry);
    return;
  }
  hangUp();
  if (code === NO_SESSION) void explainNoSession();
  else if (code === DISPLACED) link.value = "displaced";
  else if (code !== OUTDATED) retry();
  else if (reloadFailed()) link.value = "outdated";
  else location.reload();
}

/** A page never makes a second guest by itself. */
async function explainNoSession(): Promise<void> {
  if (welcomed) {
    link.value = "signedOut";
    return;
  }
  // Two tabs that open together each make a guest, and the browser keeps one.
  const account = await fetch("/api/account")
    .then((response) => response.json())
    .catch(() => null);
  if (!account) return retry();
  const kept = account.id && account.id !== playerId.peek();
  playerId.value = kept ? account.id : "";
  if (kept) return dial();
  link.value = "cookieless";
}

/** A page that is outdated straight after a reload comes from a stale cache, and would loop. */
function reloadFailed(): boolean {
  const { navigation } = performance;
  return !welcomed && navigation.type === navigation.TYPE_RELOAD;
}
