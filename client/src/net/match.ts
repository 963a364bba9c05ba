/** The player's room, tournament or duplicate, and what is said around them. None of it is a place. */
import { signal } from "@preact/signals";
import type { Chatted, Invited, Match, Parted, Said } from "./wire.gen";

/** `heardAt` is on the scale of `performance.now()`, and the notice's times count from it. */
export type MatchState = Match & { heardAt: number };
export type ChatLine = Chatted & { key: number; name: string };
export type Speech = { seat: number; phrase?: number; text?: string };

const LINES_KEPT = 50;
const SPEECH_MS = 4000;

export const match = signal<MatchState | null>(null);
export const parting = signal<Parted | null>(null);
export const invitation = signal<Invited | null>(null);
export const chat = signal<ChatLine[]>([]);
/** Those whom this player alone has muted, by their numbers in the match. */
export const ignored = signal<number[]>([]);
/** At most one for each seat. */
export const speeches = signal<Speech[]>([]);

/** Outlasts a reconnection, as the chat does. */
let lastId = "";
let serial = 0;

export function hearOfMatch(notice: Match | Parted | Chatted | Invited | Said): void {
  switch (notice.t) {
    case "match":
      if (notice.id !== lastId) [lastId, chat.value, ignored.value] = [notice.id, [], []];
      match.value = { ...notice, heardAt: performance.now() };
      invitation.value = null;
      break;
    case "parted":
      match.value = null;
      parting.value = notice;
      break;
    case "invited":
      if (notice.code !== match.value?.code) invitation.value = notice;
      break;
    case "said":
      speak(notice);
      break;
    case "chatted": {
      const who = match.value?.contenders.find(({ number }) => number === notice.number);
      if (!who) break;
      chat.value = [...chat.value, { ...notice, key: serial++, name: who.name }].slice(-LINES_KEPT);
      if (who.seat !== null) speak({ seat: who.seat, text: notice.text });
    }
  }
}

export const contenderAt = (seat: number) =>
  match.value?.contenders.find(({ number }) => number === match.value?.table[seat]);

function speak(speech: Speech): void {
  const who = contenderAt(speech.seat);
  if (who && (who.muted || ignored.value.includes(who.number))) return;
  speeches.value = [...speeches.value.filter(({ seat }) => seat !== speech.seat), speech];
  setTimeout(() => {
    speeches.value = speeches.value.filter((other) => other !== speech);
  }, SPEECH_MS);
}
