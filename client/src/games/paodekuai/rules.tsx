import { Example, Examples, Section } from "../../table/rules";
import { catalogue } from "../../text/language";
import { PlayExamples, pictured } from "../shedding/examples";
import { en } from "./rules.en";
import { zhCN } from "./rules.zh-CN";
import { words } from "./words";

const text = catalogue(zhCN, en);

const PLAYS = {
  single: "7",
  pair: "77",
  straight: "34567",
  pair_run: "5566",
  triple_two: "99935",
  plane: "88899934JJ",
  four_three: "6666359",
  bomb: "6666",
};

export function Rules() {
  const t = text();
  return (
    <>
      <Section {...t.aim} />
      <Examples>
        <Example cards={pictured("2AKQJT9876543")} {...t.ranks} />
      </Examples>
      <Section {...t.plays}>
        <PlayExamples examples={PLAYS} names={words().brush.plays} notes={t.notes} />
      </Section>
      <Section {...t.turns} />
      <Section {...t.lastCard} />
      <Section {...t.score} />
      <Section {...t.options} />
    </>
  );
}
