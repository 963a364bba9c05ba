import { expect, test } from "vitest";
import { say } from "./say";

const hand = (game: string) => ({ game, base: 500, sitters: [{ name: "Ann" }, { name: "$& {n}" }] });

test("cards are said by rank, whether or not the action has their suits", () => {
  expect(say("play Ts Th B", hand("doudizhu"), "zh-CN")).toBe("出 10 10 小王");
  expect(say("play TTB", hand("doudizhu"), "en")).toBe("play 10 10 small joker");
});

test("a verb means what it means in its own game, and a name stays as it was written", () => {
  expect(["doudizhu", "zhajinhua"].map((game) => say("call", hand(game), "zh-CN"))).toEqual([
    "叫地主",
    "跟注",
  ]);
  expect(say("compare 1", hand("zhajinhua"), "en")).toBe("compare with $& {n}");
});

test("a raise is said in gold, and a pass in the bidding as the table says it", () => {
  expect(say("raise 5", hand("zhajinhua"), "zh-CN")).toBe("加注到 2,500");
  expect(say("no_call", hand("doudizhu"), "zh-CN")).toBe("不叫");
});
