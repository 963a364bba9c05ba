/** A past hand on its game's own table, which is handed the first view and the events so far. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { useBack } from "../browser/back";
import { copy } from "../browser/clipboard";
import { Refresh } from "../connection";
import { Lettered } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { toast } from "../ink/toast";
import { useAddress, useAnswer } from "../net/answer";
import type { Replay } from "../net/routes.gen";
import { IDLE, type TableState } from "../net/table";
import { practising } from "../practice/opened";
import { useLoaded } from "../table/loaded";
import { groundOf, Surface } from "../table/surface";
import { WholeHand } from "../table/whole-hand";
import { catalogue } from "../text/language";
import { words as hallWords } from "../text/words";
import { page, replaying } from "./opened";
import { Failure, Slip } from "./parts";
import { mayReport, report } from "./report-link";
import { saveRoute } from "./saving";
import { request, words } from "./words";

const STEP_MS = 1300;

const linkWords = catalogue(
  { copy: "复制链接", copied: "链接已复制", notCopied: "没能复制，请手动选取" },
  { copy: "Copy link", copied: "Link copied", notCopied: "Select the link to copy it" },
);

function leave(): void {
  replaying.value = null;
}

function redo(hand: string): void {
  practising.value = `redo${hand}`;
  page.value = replaying.value = null;
}

export function ReplayScreen({ route }: { route: string }) {
  const answer = useAnswer<Replay>(route);
  if (answer?.body) return <Player replay={answer.body} own={route.startsWith("hands/")} />;
  return (
    answer && (
      <Dialog title={words().brush.replay} onClose={leave}>
        <Failure answer={answer} />
      </Dialog>
    )
  );
}

function tableAt(replay: Replay, step: number): TableState {
  const { hand, game, seat, sitters, view } = replay;
  const events = replay.frames.slice(0, step).flatMap((frame) => frame.events);
  const arena = replay.arena as TableState["arena"];
  return {
    id: hand,
    hand,
    game,
    arena,
    match: replay.match,
    seat,
    sitters,
    view,
    events,
    n: step,
    nets: step === replay.frames.length ? replay.sheet.net : undefined,
    ...IDLE,
  };
}

function Player({ replay, own }: { replay: Replay; own: boolean }) {
  const t = words();
  const loaded = useLoaded(replay.game);
  const last = replay.frames.length;
  // A jump makes a new table, so that what was skipped is not sounded and animated all at once.
  const [{ step, jumps }, setPosition] = useState({ step: 0, jumps: 0 });
  const [playing, setPlaying] = useState(false);
  const [sharing, setSharing] = useState(false);
  const [coach, setCoach] = useState<typeof import("../coach/coach") | "failed" | null>(null);
  const [reviewing, setReviewing] = useState(false);
  const review = () => {
    setPlaying(false);
    setReviewing(true);
    void import("../coach/coach").catch(() => "failed" as const).then(setCoach);
  };
  const goTo = (wanted: number) => {
    const next = Math.max(0, Math.min(last, wanted));
    setPosition({ step: next, jumps: next === step + 1 || next === step ? jumps : jumps + 1 });
  };
  useBack(leave);
  useEffect(() => {
    if (!playing) return;
    if (step === last) return setPlaying(false);
    const timer = setTimeout(() => goTo(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, step]);
  const table = useMemo(() => tableAt(replay, step), [replay, step]);
  const allEvents = useMemo(() => replay.frames.flatMap((frame) => frame.events), [replay]);
  const togglePlay = () => {
    if (step === last) goTo(0);
    setPlaying(!playing);
  };
  return (
    <main class={`${groundOf(replay.game)} table replay`} data-game={replay.game}>
      <Surface game={replay.game} arena={replay.arena} />
      <header class="heading">
        <button type="button" class="lettered brush way-out" aria-label={t.leaveReplay} onClick={leave}>
          {t.brush.replay}
        </button>
        <nav>
          {own && mayReport(replay) && (
            <Lettered label={hallWords().brush.report} onPress={() => report(replay.hand)} />
          )}
          {own && replay.can_redo && <Lettered label={t.brush.redo} onPress={() => redo(replay.hand)} />}
          {own && <Lettered label={t.brush.share} onPress={() => setSharing(true)} />}
        </nav>
      </header>
      {loaded === "failed" ? (
        <Refresh why={hallWords().offline} onClose={leave} />
      ) : (
        loaded && (
          <WholeHand.Provider value={allEvents}>
            <loaded.Table key={jumps} table={table} />
          </WholeHand.Provider>
        )
      )}
      <div class="controls trusted transport">
        <div>
          <div class="people-slips">
            {own && replay.coached && <Slip label={t.brush.coach} onPress={review} />}
            <Slip label={t.transport.back} onPress={() => goTo(step - 1)} />
            <Slip label={playing ? t.transport.pause : t.transport.play} onPress={togglePlay} preferred={2} />
            <Slip label={t.transport.next} onPress={() => goTo(step + 1)} />
            <input
              type="range"
              aria-label={t.transport.seek}
              max={last}
              value={step}
              onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
            />
          </div>
        </div>
      </div>
      {coach === "failed" ? (
        <Refresh why={hallWords().offline} onClose={() => setCoach(null)} />
      ) : (
        coach && (
          <coach.Coach
            replay={replay}
            step={step}
            open={reviewing}
            onClose={() => setReviewing(false)}
            onGoTo={(decision) => {
              goTo(decision);
              setReviewing(false);
            }}
          />
        )
      )}
      {sharing && <Sharing hand={replay.hand} onClose={() => setSharing(false)} />}
    </main>
  );
}

function Sharing({ hand, onClose }: { hand: string; onClose(): void }) {
  const t = words();
  const address = useAddress();
  const [token, setToken] = useState<string>();
  useEffect(
    () => void request<{ token: string }>(`hands/${hand}/share`, {}).then((made) => setToken(made?.token)),
    [hand],
  );
  const path = `/?replay=${token}`;
  const copyLink = async () => toast(linkWords()[(await copy(address + path)) ? "copied" : "notCopied"]);
  return (
    <Dialog title={t.brush.share} onClose={onClose}>
      <div class="beside-qr">
        {token && <img class="hall-qr" src={`/api/qr.png?path=${encodeURIComponent(path)}`} alt={t.qr} />}
        <div>
          <p>{t.shareNote}</p>
          {token && <p class="replay-link">{address + path}</p>}
          <div class="people-slips">
            {token && <Slip label={linkWords().copy} onPress={copyLink} />}
            <Slip label={t.download} onPress={() => saveRoute(`hands/${hand}/record`)} />
          </div>
        </div>
      </div>
    </Dialog>
  );
}
