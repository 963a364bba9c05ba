import { useEffect, useState } from "preact/hooks";
import { useBack } from "../browser/back";
import { Refresh } from "../connection";
import { FairSeal } from "../fair/promise";
import { hasDeck, specOf } from "../games/specs";
import { Lettered, Swash, Tick } from "../ink/button";
import { toast } from "../ink/toast";
import { Settings } from "../lobby/settings";
import { Lazy } from "../matches/lazy";
import { leave, stay, trust } from "../net/hall";
import { throws } from "../net/match";
import { clockOf, inTrust, type TableState } from "../net/table";
import { words } from "../text/words";
import { Heading } from "./heading";
import { LeaveDialog } from "./leaving";
import { useLoaded } from "./loaded";
import { RulesSheet } from "./rules-sheet";
import { groundOf, Surface } from "./surface";
import "./table.css";

/** The frame that every game's table sits in. */
export function TableScreen({ table }: { table: TableState }) {
  const t = words();
  const loaded = useLoaded(table.game);
  const [open, setOpen] = useState<"leave" | "rules" | "settings" | "say" | "match" | null>(null);
  const close = () => setOpen(null);
  const playing = table.seat !== null && (!table.sheet || table.sheet.void);
  const askToLeave = () => (playing ? setOpen("leave") : leave());
  useBack(askToLeave);
  // A result that needs an answer must not open under another dialog. One that passes may.
  const over = table.sheet !== null;
  useEffect(
    () => void (over && setOpen((was) => ((table.lingers || table.match) && was !== "leave" ? was : null))),
    [over],
  );
  const prompt = inTrust(table) || table.standing ? undefined : clockOf(table, table.seat)?.prompt;
  useEffect(
    () => void (prompt !== undefined && document.querySelector(".veil") && toast(t.yourTurn)),
    [prompt],
  );
  const handCount = table.match && (
    <Lazy optional>
      {({ HandCount }) => <HandCount key={table.hand} table={table} onPress={() => setOpen("match")} />}
    </Lazy>
  );
  return (
    <main class={`${groundOf(table.game)} table${table.match ? " for-points" : ""}`} data-game={table.game}>
      <Surface game={table.game} arena={table.arena} forPoints={Boolean(table.match)} />
      <Heading
        game={table.game}
        aside={
          <>
            {hasDeck(table.game) && <FairSeal header={table.header} />}
            {handCount}
          </>
        }
        onLeave={askToLeave}
      >
        {table.leaving && <Tick label={t.leaving} on onPress={() => stay(true)} />}
        {playing && specOf(table.game)?.trustee && (
          <Lettered label={t.brush.trust} pressed={inTrust(table)} onPress={() => trust(!inTrust(table))} />
        )}
        {(table.seat !== null || table.match === "room") && (
          <Lettered label={t.brush.say} onPress={() => setOpen("say")} />
        )}
        <Lettered label={t.brush.rules} onPress={() => setOpen("rules")} />
        <Lettered label={t.brush.settings} onPress={() => setOpen("settings")} />
      </Heading>
      {loaded === "failed" ? (
        <Refresh why={t.notLoaded} />
      ) : (
        loaded && <loaded.Table key={table.hand} table={table} />
      )}
      {table.view === null && !table.sheet && hasDeck(table.game) && (
        <p class="proclamation quiet">{t.shuffling}</p>
      )}
      {inTrust(table) && (
        <div class="controls trusted">
          <Swash tone="red" preferred label={t.brush.untrust} onPress={() => trust(false)} />
        </div>
      )}
      {table.seat === null && table.lingers && !over && <p class="interval">{t.seatedNext}</p>}

      {table.seat === null && !table.lingers && <footer class="note">{t.watching}</footer>}

      {throws.value.length > 0 && <Lazy optional>{({ Throws }) => <Throws />}</Lazy>}
      {open === "rules" && <RulesSheet game={table.game} onClose={close} />}
      {open === "settings" && <Settings onClose={close} />}
      {open === "say" && (
        <Lazy onClose={close}>
          {({ PhraseSheet }) => <PhraseSheet seated={table.seat !== null} onClose={close} />}
        </Lazy>
      )}
      {open === "match" && <Lazy onClose={close}>{({ MatchSheet }) => <MatchSheet onClose={close} />}</Lazy>}
      {open === "leave" && (
        <LeaveDialog
          table={table}
          warning={loaded === "failed" ? undefined : loaded?.leaveWarning?.(table)}
          onClose={close}
        />
      )}
    </main>
  );
}
