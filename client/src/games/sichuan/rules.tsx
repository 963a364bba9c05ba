import { Examples, Section } from "../../table/rules";
import { catalogue } from "../../text/language";
import { Tiles } from "../mahjong/tile";
import { en } from "./rules.en";
import { zhCN } from "./rules.zh-CN";
import { words } from "./words";

const text = catalogue(zhCN, en);

const HANDS = [
  ["plain", 1, "1m 2m 3m 5m 6m 7m 2p 2p 2p 6p 7p 8p 9p 9p"],
  ["all_pungs", 2, "2m 2m 2m 7m 7m 7m 1s 1s 1s 4s 4s 4s 9s 9s"],
  ["seven_pairs", 4, "1p 1p 3p 3p 6p 6p 8p 8p 2s 2s 5s 5s 7s 7s"],
  ["one_suit", 4, "1s 2s 3s 3s 4s 5s 6s 6s 6s 7s 8s 9s 9s 9s"],
] as const;

export function Rules() {
  const t = text();
  return (
    <>
      <Section {...t.aim} />
      <Section {...t.opening} />
      <Section {...t.turns} />
      <Section {...t.values}>
        <Examples>
          {HANDS.map(([name, times, tiles]) => (
            <figure key={name} style={{ "--w": "1.2rem" }}>
              <Tiles tiles={tiles.split(" ")} />
              <figcaption>
                <b>{`${words().patterns[name]} ×${times}`}</b>
              </figcaption>
            </figure>
          ))}
        </Examples>
      </Section>
      <Section {...t.kongs} />
      <Section {...t.ending} />
    </>
  );
}
