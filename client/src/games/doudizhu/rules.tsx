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
  triple: "777",
  triple_single: "777K",
  triple_pair: "777KK",
  straight: "34567",
  pair_run: "334455",
  plane: "888999",
  plane_singles: "88899935",
  plane_pairs: "8889993355",
  four_singles: "666639",
  four_pairs: "66663399",
  bomb: "6666",
  rocket: "RB",
};

export function Rules() {
  const t = text();
  return (
    <>
      <Section {...t.aim} />
      <Examples>
        <Example cards={pictured("RB2AKQJT9876543")} {...t.ranks} />
      </Examples>
      <Section {...t.bidding} />
      <Section {...t.plays}>
        <PlayExamples examples={PLAYS} names={words().brush.plays} notes={t.notes} />
      </Section>
      <Section {...t.turns} />
      <Section {...t.score} />
      <Section {...t.modes} />
    </>
  );
}
