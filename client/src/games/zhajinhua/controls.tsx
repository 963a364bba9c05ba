import { useState } from "preact/hooks";
import { useShortcuts } from "../../browser/shortcuts";
import { Swash } from "../../ink/button";
import { toast } from "../../ink/toast";
import { act, actAside, stand } from "../../net/hall";
import { clockOf } from "../../net/table";
import { KeyLegend } from "../../table/keys";
import { grouped } from "../../text/numbers";
import {
  allInAmount,
  bettorAt,
  callAmount,
  higherChips,
  type Objection,
  OPENS_IN_ROUND,
  objection,
  price,
  rivalsOf,
  type Verb,
} from "./betting";
import { AllInChoice, ChipChoice, RivalChoice } from "./choices";
import type { ZhajinhuaView } from "./types.gen";
import type { State } from "./view";
import { words } from "./words";
import "./controls.css";

const CHOICES = { raise: ChipChoice, compare: RivalChoice, allin: AllInChoice };
const KEYS: Record<Verb, string> = { fold: "F", look: "L", allin: "A", compare: "V", raise: "R", call: "C" };
const STANDING_KEY = "G";
const VERBS = Object.keys(KEYS) as Verb[];

/** All seven stay in place for the whole hand. One that is unlit says why when it is pressed. */
export function Controls({ table, view, seat }: { table: State; view: ZhajinhuaView; seat: number }) {
  const t = words();
  const prompt = clockOf(table, seat)?.prompt;
  const [asked, setAsked] = useState<{ verb: keyof typeof CHOICES; prompt?: number } | null>(null);
  const against = (verb: Verb) => objection(view, seat, verb, prompt !== undefined);
  const Choice = asked && asked.prompt === prompt && !against(asked.verb) && CHOICES[asked.verb];
  // A seat that cannot even fold has no more bets to make, and so no prices.
  const done = against("fold") !== null;
  const perform = (verb: Verb) => {
    const rivals = rivalsOf(view, seat);
    if (verb === "look" || verb === "fold") actAside(verb);
    else if (verb === "call") act(verb);
    else if (verb === "compare" && rivals.length === 1) act(`compare ${rivals[0]}`);
    else setAsked({ verb, prompt });
  };
  const control = (verb: Verb, tone: "ink" | "red" | "grey") => {
    const why = against(verb);
    return (
      <Swash
        label={t.brush.verbs[verb]}
        note={done && why ? "" : smallPrint(view, seat, verb)}
        tone={tone}
        unlit={why !== null}
        shortcut={KEYS[verb]}
        preferred={verb === "call"}
        onPress={(event) => (why ? event.detail < 2 && explain(why) : perform(verb))}
      />
    );
  };
  // 跟到底 may be switched on whenever a call would do on the player's turn.
  const whyNotStand = objection(view, seat, "call", true);
  const standing = table.standing === true && !whyNotStand;
  const toggleStanding = () => (whyNotStand ? explain(whyNotStand) : stand(!standing));
  const shortcuts = { [STANDING_KEY.toLowerCase()]: toggleStanding };
  for (const verb of VERBS) {
    const why = against(verb);
    shortcuts[KEYS[verb].toLowerCase()] = () => (why ? explain(why) : perform(verb));
  }
  useShortcuts(shortcuts);
  return (
    <>
      <KeyLegend
        keys={[
          [STANDING_KEY, t.brush.standing],
          ...VERBS.map((verb): [string, string] => [KEYS[verb], t.brush.verbs[verb]]),
        ]}
      />
      <div class={Choice ? "wagers covered" : "wagers"}>
        {control("fold", "grey")}
        <Swash
          label={t.brush.standing}
          note={standing ? t.standingOn : whyNotStand ? "" : t.eachTurn(callAmount(view, seat))}
          tone={standing ? "red" : "grey"}
          unlit={whyNotStand !== null}
          pressed={standing}
          shortcut={STANDING_KEY}
          onPress={toggleStanding}
        />
        {control("look", "ink")}
        {control("allin", view.all_in === null ? "ink" : "red")}
        {control("compare", "ink")}
        {control("raise", "ink")}
        {control("call", "red")}
      </div>
      {Choice && <Choice table={table} view={view} seat={seat} onClose={() => setAsked(null)} />}
    </>
  );
}

/** A control's price, or the round in which it opens. */
function smallPrint(view: ZhajinhuaView, seat: number, verb: Verb): string {
  const t = words();
  const opens = OPENS_IN_ROUND[verb] ?? 1;
  const { paid, looked } = bettorAt(view, seat);
  const [chip] = higherChips(view);
  if (view.round < opens) return t.fromRound(opens);
  switch (verb) {
    case "fold":
      return t.forfeits(paid);
    case "look":
      return looked ? t.brush.states.looked : t.doubles;
    case "allin":
      return grouped(allInAmount(view));
    case "compare":
      return grouped(price(view, seat));
    case "raise":
      return chip === undefined ? t.atTop : t.atLeast(price(view, seat, chip * view.base));
    case "call":
      return grouped(callAmount(view, seat));
  }
}

function explain({ code, params = {} }: Objection): void {
  const reason = words().refusals[code];
  toast(typeof reason === "string" ? reason : reason(params));
}
