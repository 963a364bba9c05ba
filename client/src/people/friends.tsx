import { useEffect, useState } from "preact/hooks";
import type { Acquaintance, FriendsScreen } from "../net/routes.gen";
import { summary } from "../rewards/summary";
import { BondButtons } from "./bond";
import { Face } from "./parts";
import { request, words } from "./words";

const urgency = (one: Acquaintance) => (one.bond === "asking" ? 0 : one.online ? 1 : 2);

export function Friends() {
  const t = words();
  const [screen, setScreen] = useState<FriendsScreen>();
  useEffect(
    () => void request<FriendsScreen>("friends").then((fresh) => fresh && setScreen(fresh)),
    [summary.value],
  );
  if (!screen) return null;
  const row = (one: Acquaintance) => (
    <div key={one.id} class="people-row">
      <Face name={one.name} avatar={one.avatar}>
        <span class={one.online ? "people-line people-gain" : "people-line note"}>
          {one.bond === "asking" ? t.asks : one.bond === "friend" && (one.online ? t.online : t.offline)}
        </span>
      </Face>
      <BondButtons id={one.id} name={one.name} bond={one.bond} onChange={setScreen} />
    </div>
  );
  const strangers = screen.recent.filter((one) => one.bond === "none");
  return (
    <>
      {screen.friends.length === 0 && <p>{t.noFriends}</p>}
      {[0, 1, 2].flatMap((level) => screen.friends.filter((one) => urgency(one) === level)).map(row)}
      {strangers.length > 0 && <h3>{t.recent}</h3>}
      {strangers.map(row)}
    </>
  );
}
