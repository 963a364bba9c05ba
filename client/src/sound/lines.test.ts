import { expect, test, vi } from "vitest";
import packs from "../../../tools/voices/lines.json";
import { cardsOf, fixturesOf } from "../games/fixtures";
import { zhCN as matches } from "../matches/zh-CN";
import type { Script } from "../table/script";
import index from "./clips/index.gen.json";

type Plain = Record<string, unknown>;

vi.setConfig({ testTimeout: 60_000 });

const SCRIPTS = import.meta.glob<Script<Plain, Plain>>("../games/*/script.ts", {
  import: "script",
  eager: true,
});
const GAMES = Object.entries(SCRIPTS).map(([path, script]) => [path.split("/")[2] ?? "", script] as const);

const sets = (ranks: string, ...sizes: number[]) =>
  sizes.flatMap((size) => [...ranks].map((rank) => rank.repeat(size)));
const lead = (ranks: string) => [{ e: "played", seat: 0, cards: cardsOf(ranks) }];
const lay = (kind: string) => (ranks: string) => [
  { e: "laid", seat: 0, cards: cardsOf(ranks), kind, top: ranks.charAt(0) },
];
const showDown = (cards: string) => [
  { e: "shown", seat: 0, cards: cards.split(" ") },
  { e: "won", seats: [0] },
];

/** What the server's sample of hands may lack, each as it would follow a deal. */
const RARE: Record<string, Plain[][]> = {
  doudizhu: [...sets("3456789TJQKA2", 1, 2, 3), "BR", "333344", "33334455", "333444"].map(lead),
  paodekuai: [...sets("3456789TJQKA", 1, 2, 3), "3334"].map(lead),
  guandan: [
    ...sets("23456789TJQKABR", 2).map(lay("pair")),
    ...sets("23456789TJQKA", 3).map(lay("triple")),
    lay("jokers")("RRBB"),
  ],
  gomoku: [
    [{ e: "placed", seat: 0, point: "h8", five: ["h8"] }],
    [0, 1].map((black) => ({ e: "chose", seat: 1, black })),
  ],
  xiangqi: [[{ e: "stepped", seat: 0, ply: { check: true }, fen: "", choices: "e9e8" }]],
  zhajinhua: ["As Ah Ac", "As Ks Qs"].map(showDown),
};

test.each(GAMES)("%s calls the lines that are listed for it, and no others", async (game, script) => {
  const { stories } = await fixturesOf<Plain, Plain, unknown>(game);
  const hands = stories.map(({ view, steps }) => ({ view, events: steps.flatMap(({ events }) => events) }));
  const rare = (RARE[game] ?? []).map((events) => ({ view: stories[0]?.view ?? {}, events }));
  const cues = [...hands, ...rare].flatMap(({ view, events }) => [
    ...script.deal(view),
    ...events.flatMap((event) => {
      view = script.advance(view, event);
      return script.event(event, view);
    }),
  ]);
  const called = new Set(cues.flatMap(({ call }) => call ?? []));
  expect(called).toEqual(new Set(packs[game as keyof typeof packs]));
});

test("the quick phrases are listed in the order in which the hall numbers them", () => {
  expect(packs.phrases).toEqual(matches.phrases);
});

test("every listed line has a clip in each voice", () => {
  for (const voice of ["man", "woman"] as const) {
    const recorded = Object.entries(index).map(([pack, voices]) => [pack, Object.keys(voices[voice])]);
    expect(recorded).toEqual(Object.entries(packs));
  }
});
