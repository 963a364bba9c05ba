import { Example, Examples, Section } from "../../table/rules";
import { catalogue } from "../../text/language";
import { kindOf } from "./ranking";
import { en } from "./rules-en";
import { zhCN } from "./rules-zh-CN";
import { words } from "./words";

const text = catalogue(zhCN, en);

const HIGH_TO_LOW = ["As Ah Ac", "Jh Th 9h", "Ks 9s 4s", "8d 7s 6h", "Qc Qd 5s", "Ah Jc 7d"];
const CLOSE_CALLS = { lowestRun: "3c 2h As", noRun: "Ad Ks 2h", lowestHand: "5s 3h 2c" };

export function Rules() {
  const t = text();
  const { kinds } = words().brush;
  return (
    <>
      <Section {...t.aim} />
      <Section {...t.hands}>
        <Examples>
          {HIGH_TO_LOW.map((hand) => hand.split(" ")).map((cards) => (
            <Example key={cards[0]} cards={cards} name={kinds[kindOf(cards)]} note={t.kinds[kindOf(cards)]} />
          ))}
        </Examples>
      </Section>
      <Section title={t.closeCalls.title}>
        <Examples>
          {(["lowestRun", "noRun", "lowestHand"] as const).map((name) => (
            <Example key={name} cards={CLOSE_CALLS[name].split(" ")} {...t.closeCalls[name]} />
          ))}
        </Examples>
      </Section>
      <Section {...t.betting} />
      <Section {...t.ending} />
      <Section {...t.secrets} />
    </>
  );
}
