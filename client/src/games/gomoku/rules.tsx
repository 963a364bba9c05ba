import { Examples, Section } from "../../table/rules";
import { catalogue } from "../../text/language";
import { en } from "./rules.en";
import { zhCN } from "./rules.zh-CN";
import "./rules.css";

const text = catalogue(zhCN, en);

/** Black stones are x, and * is the forbidden point. */
const FOULS = {
  doubleThree: [".......", ".xx*...", "...x...", "...x...", "......."],
  doubleFour: ["xxx*...", "...x...", "...x...", "...x...", "......."],
  overline: [".......", ".......", "xxx*xx.", ".......", "......."],
};
const CLASSES: Record<string, string> = { x: "stone", "*": "foul-mark" };

export function Rules() {
  const t = text();
  return (
    <>
      <Section {...t.aim} />
      <Section {...t.renju}>
        <Examples>
          {(Object.keys(FOULS) as (keyof typeof FOULS)[]).map((foul) => (
            <figure key={foul}>
              <span class="foul-diagram" aria-hidden="true">
                {[...FOULS[foul].join("")].map((letter, at) => (
                  <i key={at} class={CLASSES[letter]} />
                ))}
              </span>
              <figcaption>
                <b>{t.fouls[foul]}</b>
              </figcaption>
            </figure>
          ))}
        </Examples>
      </Section>
      <Section {...t.swap2} />
      <Section {...t.table} />
    </>
  );
}
