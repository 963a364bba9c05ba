/** 陪练, on the game's own table. The hall answers with the bots' turns, which are shown one by one. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { paced } from "../browser/elder";
import { say } from "../coach/say";
import { Refresh } from "../connection";
import { gameOf } from "../games/registry";
import { Lettered, Swash } from "../ink/button";
import { toast } from "../ink/toast";
import { player } from "../net/hall";
import { IDLE, type TableState } from "../net/table";
import type { Denial } from "../rewards/types.gen";
import { useLoaded } from "../table/loaded";
import { RulesSheet } from "../table/rules-sheet";
import { explainBy } from "../text/explaining";
import { language } from "../text/language";
import { words as hallWords } from "../text/words";
import { askOrSay, askSlowly, useActions } from "./asking";
import { Denied, Frame, leave } from "./frame";
import { practise } from "./opened";
import type { Hint, Sparring } from "./types.gen";
import { explain, words } from "./words";

const TURN_MS = 650;
const ENDLESS_MS = 1e9;

export function SparringScreen({ redo }: { redo: string }) {
  const [first, setFirst] = useState<Sparring | Denial>();
  useEffect(() => {
    const asked = askSlowly<Sparring>("sparring", redo ? { level: "master", hand: redo } : undefined);
    void asked.then(({ body, denial }) => {
      setFirst(body ?? denial);
      // A reload then goes on with it.
      if (body) practise("spar");
    });
  }, []);
  return first ? "code" in first ? <Denied denial={first} /> : <Bout first={first} /> : null;
}

interface Shown {
  bout: Sparring;
  /** How many of its frames. */
  step: number;
  /** Counts the times that the table was laid afresh. */
  jumps: number;
  sent?: { action: string; needsTurn: boolean };
  hint?: Hint | null;
}

function Bout({ first }: { first: Sparring }) {
  const t = words();
  const [shown, setShown] = useState<Shown>({ bout: first, step: 0, jumps: 0 });
  const [reading, setReading] = useState(false);
  const { bout, step, jumps, sent, hint } = shown;
  const loaded = useLoaded(bout.game);
  const isBehind = step < bout.frames.length;
  useEffect(() => {
    if (!isBehind) return;
    const timer = setTimeout(() => setShown((was) => ({ ...was, step: was.step + 1 })), paced(TURN_MS));
    return () => clearTimeout(timer);
  }, [isBehind, step, jumps]);
  const order = async (kind: "act" | "undo" | "again", action = "", needsTurn = false) => {
    if (sent || (isBehind && kind === "act")) return;
    setShown({ ...shown, sent: { action, needsTurn }, hint: undefined });
    const { id, decisions, frames } = bout;
    const { body, denial } = await askSlowly<Sparring>("sparring/order", { t: kind, id, decisions, action });
    const reasons = { ...gameOf(bout.game)?.words().refusals, malformed: t.denials.malformed };
    if (denial || body.refusal) {
      toast(denial ? explain(denial) : explainBy(reasons, { params: {}, code: "", ...body.refusal }));
      return setShown((was) => ({ ...was, sent: undefined }));
    }
    if (kind !== "act" || body.id !== id || body.frames.length === 0)
      return setShown({ bout: body, step: 0, jumps: jumps + 1 });
    setShown({
      bout: { ...body, view: bout.view, frames: [...frames, ...body.frames] },
      step: step + 1,
      jumps,
    });
  };
  useActions((action, needsTurn) => void order("act", action, needsTurn));
  useEffect(() => {
    const timer = bout.sheet?.void && !isBehind ? setTimeout(() => order("again"), 2 * TURN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [bout, isBehind]);
  const advise = async () => {
    if (hint) return setShown({ ...shown, hint: undefined });
    const found = (await askOrSay<{ hint: Hint | null }>("sparring/hint"))?.hint;
    setShown((was) => (was.bout === bout && !was.sent ? { ...was, hint: found } : was));
  };
  const events = useMemo(() => bout.frames.slice(0, step).flatMap((frame) => frame.events), [bout, step]);
  const choices = (
    <div class="choices">
      <Swash tone="grey" label={t.brush.back} onPress={leave} />
      <Swash label={t.brush.undo} onPress={() => order("undo")} />
      <Swash tone="red" preferred label={t.brush.anotherHand} onPress={() => order("again")} />
    </div>
  );
  const table = { ...tableOf(shown), events, choices };
  const tools = (
    <>
      <Lettered label={t.brush.undo} onPress={() => order("undo")} />
      <Lettered label={t.brush.hint} pressed={Boolean(hint)} onPress={advise} />
      <Lettered label={hallWords().brush.rules} onPress={() => setReading(true)} />
    </>
  );
  return (
    <Frame game={bout.game} tools={tools}>
      {loaded === "failed" ? (
        <Refresh why={hallWords().offline} onClose={leave} />
      ) : (
        loaded && <loaded.Table key={jumps} table={table} />
      )}
      {hint && !isBehind && (
        <div class="advice-note plate">
          <p role="status">
            {t.master} <b>{say(hint.told, { ...table, base: 1 }, language.value)}</b>
          </p>
          <Swash tone="red" label={t.brush.playIt} onPress={() => order("act", hint.action)} />
        </div>
      )}
      {reading && <RulesSheet game={bout.game} onClose={() => setReading(false)} />}
    </Frame>
  );
}

function tableOf({ bout, step, sent }: Shown): TableState {
  const { id, game, seat, view, prompt, level } = bout;
  const { name = "", avatar = 0 } = player.value ?? {};
  const isBehind = step < bout.frames.length;
  const sitters = [...Array(bout.seats).keys()].map((at) => ({
    name: at === seat ? name : `${words().botLevels[level]} ${(at - seat + bout.seats) % bout.seats}`,
    avatar: (avatar + at - seat + 12) % 12,
    stack: 0,
    bot: at !== seat,
    away: false,
    trustee: false,
  }));
  const isAsked = prompt !== null && !isBehind;
  return {
    ...IDLE,
    id,
    hand: id,
    game,
    arena: "known",
    match: "practice",
    seat,
    sitters,
    view,
    events: [],
    n: step,
    clocks: isAsked ? [{ seat, prompt, deadline: performance.now() + ENDLESS_MS }] : [],
    unanswered: sent?.needsTurn ? { t: "act", hand: id, id: 0, prompt, action: sent.action } : null,
    sheet: isBehind ? null : bout.sheet,
  };
}
