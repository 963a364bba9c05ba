import { Example, Examples, Section } from "../../table/rules";
import { catalogue } from "../../text/language";
import { en } from "./rules.en";
import { zhCN } from "./rules.zh-CN";
import type { Kind } from "./trick";
import { words } from "./words";

const text = catalogue(zhCN, en);

const TRUMPS = "R B 2s 2h As Ks".split(" ");
const LEADS: Record<Kind, string> = {
  single: "Ah",
  pair: "Qc Qc",
  tractor: "9d 9d 8d 8d",
  throw: "Ah Kh Kh",
};

export function Rules() {
  const t = text();
  return (
    <>
      <Section {...t.aim} />
      <Section {...t.trumps}>
        <Examples>
          <Example cards={TRUMPS} name={t.trumpsShown} />
        </Examples>
      </Section>
      <Section {...t.bidding} />
      <Section {...t.leads}>
        <Examples>
          {Object.entries(LEADS).map(([kind, cards]) => (
            <Example key={kind} cards={cards.split(" ")} name={words().brush.kinds[kind as Kind]} />
          ))}
        </Examples>
      </Section>
      <Section {...t.following} />
      <Section {...t.score} />
      <Section {...t.climb} />
    </>
  );
}
