import { useEffect, useState } from "preact/hooks";
import { onTv } from "../browser/tv";
import { loadersOf } from "../games/loaders";
import { Avatar } from "../ink/avatar";
import { Lettered, Swash } from "../ink/button";
import { Gold } from "../ink/gold";
import { Scenery } from "../ink/scenery";
import { Contests, MatchButtons, Rooms } from "../matches/lobby-buttons";
import { join } from "../net/hall";
import type { Welcome } from "../net/wire.gen";
import { SignIn } from "../other-devices/sign-in";
import { Together } from "../other-devices/together";
import { deviceWords } from "../other-devices/words";
import { PeopleDot } from "../people/dot";
import { People } from "../people/lazy";
import { replaying, turnTo } from "../people/opened";
import { Ingots } from "../rewards/ingots";
import { DoubledSign, RewardBar, TreeButton } from "../rewards/lobby-buttons";
import { RewardSheet } from "../rewards/sheet";
import { owned, summary } from "../rewards/summary";
import { RulesSheet } from "../table/rules-sheet";
import { grouped } from "../text/numbers";
import { words } from "../text/words";
import { AvatarSheet } from "./avatars";
import { Games } from "./games";
import { MissedResult } from "./missed";
import { PeopleOnly, Settings } from "./settings";
import "./lobby.css";

/** The screens that open over the lobby. */
const SHEETS = {
  avatar: AvatarSheet,
  together: Together,
  signIn: SignIn,
  settings: Settings,
  rooms: Rooms,
  contests: Contests,
};

export function Lobby({ me, unfinished }: { me: Welcome; unfinished: boolean }) {
  const t = words();
  const [open, setOpen] = useState<keyof typeof SHEETS | null>(null);
  const [rulesOf, setRulesOf] = useState<string | null>(null);
  const Sheet = open && SHEETS[open];
  // Fetched ahead, so that 快速开始 does not wait for it. The table reports a failure.
  useEffect(
    () =>
      void loadersOf(me.last_game)
        ?.table()
        .catch(() => null),
    [me.last_game],
  );
  if (replaying.value) return <People />;
  return (
    <main class="screen lobby">
      <Scenery subject="lobby" />
      <header>
        <button type="button" class="me" title={t.brush.avatar} onClick={() => setOpen("avatar")}>
          <Avatar figure={me.avatar} />
          <span>
            <b>{me.name}</b>
            <Gold>{grouped(me.gold)}</Gold>
            <Ingots amount={owned("ingot")} />
          </span>
        </button>
        <DoubledSign />
        <nav>
          <Lettered
            label={t.brush.tallies}
            onPress={() => turnTo(summary.value?.friend_asks ? "friends" : "hands")}
          >
            <PeopleDot />
          </Lettered>
          <Lettered label={deviceWords().brush.playTogether} onPress={() => setOpen("together")} />
          {onTv && <Lettered label={deviceWords().brush.signIn} onPress={() => setOpen("signIn")} />}
          <Lettered label={t.brush.settings} onPress={() => setOpen("settings")} />
        </nav>
      </header>
      <MissedResult />
      <div class="hall-name">
        <h1 class="brush">{t.brush.hall}</h1>
        <span class="seal brush" lang="zh-CN">
          {t.brush.motto}
        </span>
      </div>
      <TreeButton />
      <div class="offer">
        <Games me={me} onRules={setRulesOf} />
        <div class="ways-in">
          <div class="start">
            <Swash
              tone="red"
              preferred
              label={unfinished ? t.brush.backToHand : t.brush.quickStart}
              onPress={() => join()}
            />
            {unfinished ? <p class="tag red">{t.unfinished}</p> : <PeopleOnly />}
          </div>
          <MatchButtons onOpen={setOpen} />
        </div>
      </div>
      <footer>
        <RewardBar>
          <button type="button" class="brush" onClick={() => turnTo("boards")}>
            {t.brush.heroes}
          </button>
        </RewardBar>
        <p>{t.playMoney}</p>
      </footer>
      <RewardSheet />
      <People />
      {Sheet && <Sheet onClose={() => setOpen(null)} />}
      {rulesOf && <RulesSheet game={rulesOf} onClose={() => setRulesOf(null)} />}
    </main>
  );
}
