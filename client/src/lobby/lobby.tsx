import { useEffect, useState } from "preact/hooks";
import { onTv } from "../browser/tv";
import { OpenClub } from "../clubs/lazy";
import { openClub } from "../clubs/opened";
import { OpenCompetition } from "../competitions/lazy";
import { openCompetition } from "../competitions/opened";
import { Avatar } from "../ink/avatar";
import { Gold } from "../ink/gold";
import { Scenery } from "../ink/scenery";
import { Wipe } from "../ink/wipe";
import { Contests, Rooms } from "../matches/lobby-buttons";
import type { Welcome } from "../net/wire.gen";
import { SignIn } from "../other-devices/sign-in";
import { Together } from "../other-devices/together";
import { deviceWords } from "../other-devices/words";
import { PeopleDot } from "../people/dot";
import { People } from "../people/lazy";
import { replaying, turnTo } from "../people/opened";
import { rankName } from "../people/rank-names";
import { Practice } from "../practice/lazy";
import { practise, practising } from "../practice/opened";
import { anythingDue, Dot, isDue } from "../rewards/due";
import { Ingots } from "../rewards/ingots";
import { openReward } from "../rewards/opened";
import { RewardSheet } from "../rewards/sheet";
import { owned, summary } from "../rewards/summary";
import { grouped } from "../text/numbers";
import { words } from "../text/words";
import { Arenas } from "./arenas";
import { AvatarSheet } from "./avatars";
import { DoubledSign } from "./doubled";
import { AllGames, FirstGames } from "./games";
import { HallSign } from "./hall-sign";
import { Knob } from "./knob";
import { MissedResult } from "./missed";
import { QuickStart } from "./quick-start";
import { gamesInOrder } from "./recent";
import { Settings } from "./settings";
import { Sign } from "./signs";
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
type Opener = (sheet: keyof typeof SHEETS) => void;

export function Lobby({ me, unfinished }: { me: Welcome; unfinished: boolean }) {
  const [open, setOpen] = useState<keyof typeof SHEETS | null>(null);
  const [view, setView] = useState<"front" | "games" | "arenas">("front");
  const [chosen, setChosen] = useState<string>();
  const games = gamesInOrder(me);
  const game = chosen ?? games[0] ?? me.last_game;
  const choose = (next: string) => {
    setChosen(next);
    setView("arenas");
  };
  const toFront = () => setView("front");
  const Sheet = open && SHEETS[open];
  const [club, competition] = [openClub.value, openCompetition.value];
  useEffect(() => setOpen(null), [club, competition]);
  if (replaying.value) return <People />;
  if (practising.value) return <Practice />;
  if (competition) return <OpenCompetition id={competition} unfinished={unfinished} />;
  if (club) return <OpenClub number={club} />;
  return (
    <main class="screen lobby">
      {view === "games" && <AllGames games={games} onChoose={choose} onBack={toFront} />}
      {view === "arenas" && <Arenas me={me} game={game} unfinished={unfinished} onBack={toFront} />}
      {view === "front" && (
        <>
          <Scenery subject="lobby" />
          <Header me={me} onOpen={setOpen} />
          <MissedResult />
          <HallSign />
          <FirstGames games={games} onChoose={choose} onMore={() => setView("games")} />
          <footer class="dark">
            <Signs onOpen={setOpen} />
            <QuickStart game={game} unfinished={unfinished} />
            <p>{words().playMoney}</p>
          </footer>
        </>
      )}
      <Wipe screen={view} />
      <RewardSheet />
      <People />
      {Sheet && <Sheet onClose={() => setOpen(null)} />}
    </main>
  );
}

function Header({ me, onOpen }: { me: Welcome; onOpen: Opener }) {
  const t = words();
  const rank = rankName(summary.value?.rank);
  return (
    <header>
      <button type="button" class="me" title={t.brush.avatar} onClick={() => onOpen("avatar")}>
        <Avatar figure={me.avatar} />
        <span class="plate">
          <b>{me.name}</b>
          <Gold>{grouped(me.gold)}</Gold>
          <Ingots amount={owned("ingot")} />
        </span>
        {rank && <span class="seal brush">{rank}</span>}
      </button>
      <DoubledSign />
      <nav>
        <Knob icon="code" label={deviceWords().brush.playTogether} onPress={() => onOpen("together")} />
        {onTv && <Knob icon="key" label={deviceWords().brush.signIn} onPress={() => onOpen("signIn")} />}
        <Knob icon="mail" label={t.mail} onPress={() => openReward({ screen: "mail" })}>
          {isDue("mail") && <Dot />}
        </Knob>
        <Knob icon="menu" label={t.brush.settings} onPress={() => onOpen("settings")} />
      </nav>
    </header>
  );
}

function Signs({ onOpen }: { onOpen: Opener }) {
  const { brush } = words();
  const { friend_asks, club_asks, has_rewards = true } = summary.value ?? {};
  return (
    <nav class="signs">
      <Sign sign="jar" label={brush.rooms} onPress={() => onOpen("rooms")}>
        {club_asks && <Dot />}
      </Sign>
      <Sign sign="swords" label={brush.contests} onPress={() => onOpen("contests")} />
      <Sign sign="manual" label={brush.practice} onPress={() => practise("hall")} />
      {has_rewards && (
        <Sign sign="purse" label={brush.welfare} onPress={() => openReward({ screen: "welfare" })}>
          {anythingDue() && <Dot />}
        </Sign>
      )}
      <Sign sign="banner" label={brush.heroes} onPress={() => turnTo(friend_asks ? "friends" : "boards")}>
        <PeopleDot />
      </Sign>
    </nav>
  );
}
