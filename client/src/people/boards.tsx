/** 英雄榜 */
import { useState } from "preact/hooks";
import { gameName } from "../games/specs";
import { Tick } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { useAnswer } from "../net/answer";
import { player } from "../net/hall";
import type { Board, Hero } from "../net/routes.gen";
import { grouped, signed } from "../text/numbers";
import { closeOverlay, openOverlay } from "./overlay";
import { Face, Failure, RankSeal, Slip, seasonName } from "./parts";
import { Profile } from "./profile";
import { words } from "./words";

const KINDS = ["rank", "gold", "week"] as const;
type Kind = (typeof KINDS)[number];

export function Boards() {
  const t = words();
  const [kind, setKind] = useState<Kind>("rank");
  const [game, setGame] = useState(player.value?.last_game);
  const [friendsOnly, setFriendsOnly] = useState(false);
  const route = `boards/${kind}?game=${game}${friendsOnly ? "&friends" : ""}`;
  return (
    <>
      <div class="people-slips">
        {KINDS.map((one) => (
          <Slip key={one} label={t.kinds[one]} pressed={one === kind} onPress={() => setKind(one)} />
        ))}
        <Tick label={t.friendsOnly} on={friendsOnly} onPress={() => setFriendsOnly(!friendsOnly)} />
      </div>
      {kind === "rank" && (
        <div class="people-slips">
          {player.value?.games.map(({ game: id }) => (
            <Slip key={id} label={gameName(id)} pressed={id === game} onPress={() => setGame(id)} />
          ))}
        </div>
      )}
      <Heroes key={route} route={route} kind={kind} />
    </>
  );
}

function Heroes({ route, kind }: { route: string; kind: Kind }) {
  const t = words();
  const answer = useAnswer<Board>(route);
  const visit = ({ id }: Hero) =>
    openOverlay(
      <Dialog title={t.brush.pages.profile} kind="people" onClose={closeOverlay}>
        <Profile id={id} />
      </Dialog>,
    );
  const board = answer?.body;
  if (!board) return <Failure answer={answer} />;
  const { heroes, me } = board;
  const below = me && !heroes.some((hero) => hero.id === me.id) ? [me] : [];
  return (
    <>
      {kind === "rank" && <p class="note">{seasonName(board.season)}</p>}
      {!me && <p>{heroes.length ? t.unranked : t.emptyBoard}</p>}
      {[...heroes, ...below].map((hero) => (
        <button
          key={hero.id}
          type="button"
          class={hero.id === me?.id ? "people-row own" : "people-row"}
          onClick={() => visit(hero)}
        >
          <b class={hero.place <= 3 ? "people-place people-gain" : "people-place"}>{hero.place}</b>
          <Face name={hero.name} avatar={hero.avatar}>
            {hero.rank !== null && <RankSeal rank={hero.rank} />}
          </Face>
          <b>{kind === "week" ? signed(hero.value) : grouped(hero.value)}</b>
        </button>
      ))}
    </>
  );
}
