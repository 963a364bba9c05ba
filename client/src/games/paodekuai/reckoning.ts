/** A result's breakdown, in words. */

import type { Sheet } from "../../net/wire.gen";
import { grouped, signed } from "../../text/numbers";
import { words as shedding } from "../shedding/words";
import { words } from "./words";

type Lines = Sheet["breakdown"];

const linesOf = (lines: Lines, code: string, seat: number | null) =>
  lines.filter((line) => line.code === code && (line.seat ?? null) === seat);

/** What a loser pays the winner, as a sum. */
export function debt(lines: Lines, loser: number): string {
  const t = words();
  const value = (code: string, seat: number | null = loser) => linesOf(lines, code, seat)[0]?.value ?? 0;
  if (value("pays") === 0) return t.oneCardIsFree;
  const doublings = (["shutout", "bird"] as const).filter((code) => value(code));
  const terms = [
    t.cards(value("cards")),
    grouped(value("base", null)),
    ...doublings.map((code) => `${value(code)} (${t.doublings[code]})`),
  ];
  return `${terms.join(" × ")} = ${grouped(value("pays"))}`;
}

/** What the losers pay the winner for their cards, in all. */
export function takings(lines: Lines): string {
  const total = lines.reduce((sum, { code, value }) => sum + (code === "pays" ? value : 0), 0);
  return `${words().cardMoney}\u00a0${signed(total)}`;
}

/** What bombs won or cost a seat in all, or nothing if they came out even. */
export function bombsNet(lines: Lines, seat: number, seats: number): string | null {
  const net = lines
    .filter(({ code }) => code === "bomb")
    .reduce((sum, bomb) => sum + bomb.value * (bomb.seat === seat ? seats - 1 : -1), 0);
  return net === 0 ? null : `${words().tallies.bombs}\u00a0${signed(net)}`;
}

/** Whatever else moved gold: the bird, bombs and stack limits. */
export function riders(lines: Lines, names: readonly string[]): string[] {
  const t = words();
  const each = (code: string, say: (name: string, total: number, count: number) => string) =>
    names.flatMap((name, seat) => {
      const found = linesOf(lines, code, seat);
      const total = found.reduce((sum, line) => sum + line.value, 0);
      return found.length > 0 ? [say(name, total, found.length)] : [];
    });
  return [
    ...each("dealt_bird", t.dealtBird),
    ...each("bomb", (name, total, count) => t.bombBonus(name, count, total)),
    ...each("limited", shedding().limited),
  ];
}
