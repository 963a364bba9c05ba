/** The player's room, tournament or duplicate, and what is said around them. None of it is a place. */
import { signal } from "@preact/signals";
import { preference } from "../browser/preference";
import type { Chatted, Invited, Match, Outvoted, Parted, Said, Summoned, Thrown, Wanted } from "./wire.gen";

/** `heardAt` is on the scale of `performance.now()`, and the notice's times count from it. */
export type MatchState = Match & { heardAt: number };
export type ChatLine = Chatted & { key: number; name: string };
export type Speech = { seat: number; phrase?: number; text?: string };

const LINES_KEPT = 50;
const MOST_THROWS = 8;
const SPEECH_MS = 4000;
const CALL_MS = 120_000;

export const match = signal<MatchState | null>(null);
export const parting = signal<Parted | null>(null);
export const outvoted = signal<Outvoted | null>(null);
export const invitation = signal<Invited | Wanted | Summoned | null>(null);
export const chat = signal<ChatLine[]>([]);
/** Those whom this player alone has muted, by their numbers in the match. */
export const ignored = signal<number[]>([]);
/** At most one for each seat. */
export const speeches = signal<Speech[]>([]);

/** The things in the air. Each takes itself away once it has been seen to land. */
export const throws = signal<(Thrown & { key: number })[]>([]);
export const hidesThrows = preference("hidesThrows", false);

/** A watcher has no seat to speak from. */
export const aside = signal<ChatLine | null>(null);

/** Outlasts a reconnection, as the chat does. */
let lastId = "";
let serial = 0;

export function hearOfMatch(
  notice: Match | Parted | Outvoted | Chatted | Invited | Wanted | Summoned | Said | Thrown,
): void {
  switch (notice.t) {
    case "match":
      if (notice.id !== lastId) [lastId, chat.value, ignored.value] = [notice.id, [], []];
      match.value = { ...notice, heardAt: performance.now() };
      if (invitation.value && isTo(notice, invitation.value)) invitation.value = null;
      break;
    case "parted":
      // A competition's table closes as a matter of course.
      if (!match.value?.competition) parting.value = notice;
      match.value = null;
      break;
    case "outvoted":
      outvoted.value = notice;
      break;
    case "invited":
    case "wanted":
    case "summoned":
      if (!match.value || !isTo(match.value, notice)) invite(notice);
      break;
    case "said":
      speak(notice);
      break;
    case "thrown":
      if (hidesThrows.value || isSilenced(notice.seat)) break;
      throws.value = [...throws.value, { ...notice, key: serial++ }].slice(-MOST_THROWS);
      break;
    case "chatted": {
      const who = match.value?.contenders.find(({ number }) => number === notice.number);
      if (!who) break;
      const line = { ...notice, key: serial++, name: who.name };
      chat.value = [...chat.value, line].slice(-LINES_KEPT);
      // Seats move round between hands, so the seat in the room is not the one at the table.
      const seat = match.value?.table.indexOf(who.number) ?? -1;
      if (seat >= 0) speak({ seat, text: notice.text });
      else if (!ignored.value.includes(who.number)) speakAside(line);
    }
  }
}

/** Only its result is left for the player to read, so they are free to go to another room. */
export const isDoneWith = ({ phase, contenders, me }: Match): boolean =>
  phase === "over" || contenders.some(({ number, place }) => number === me && place !== null);

const isTo = (now: Match, call: Invited | Wanted | Summoned): boolean =>
  call.t === "summoned"
    ? call.competition === now.competition && call.round === now.round
    : call.code === now.code;

/** A table's last seat is soon taken, and its call never takes the place of a personal one. */
function invite(call: Invited | Wanted | Summoned): void {
  if (call.t === "wanted" && invitation.value && invitation.value.t !== "wanted") return;
  invitation.value = call;
  if (call.t !== "wanted") return;
  setTimeout(() => {
    if (invitation.value === call) invitation.value = null;
  }, CALL_MS);
}

function speakAside(line: ChatLine): void {
  aside.value = line;
  setTimeout(() => {
    if (aside.value === line) aside.value = null;
  }, SPEECH_MS);
}

export const contenderAt = (seat: number) =>
  match.value?.contenders.find(({ number }) => number === match.value?.table[seat]);

function isSilenced(seat: number): boolean {
  const who = contenderAt(seat);
  return who !== undefined && (who.muted || ignored.value.includes(who.number));
}

function speak(speech: Speech): void {
  if (isSilenced(speech.seat)) return;
  speeches.value = [...speeches.value.filter(({ seat }) => seat !== speech.seat), speech];
  setTimeout(() => {
    speeches.value = speeches.value.filter((other) => other !== speech);
  }, SPEECH_MS);
}
