import type { Acquaintance, FriendsScreen } from "../net/routes.gen";
import { Slip } from "./parts";
import { request, words } from "./words";

interface BondProps {
  id: string;
  bond: Acquaintance["bond"];
  onChange(screen: FriendsScreen): void;
}

/** What the player can do about another: ask, accept, decline, withdraw or part. */
export function BondButtons({ id, bond, onChange }: BondProps) {
  const t = words();
  const change = async (verb: "ask" | "part") => {
    const screen = await request<FriendsScreen>(`friends/${id}/${verb}`, {});
    if (screen) onChange(screen);
  };
  return (
    <>
      <Slip
        label={t.bonds[bond]}
        onPress={() => change(bond === "none" || bond === "asking" ? "ask" : "part")}
      />
      {bond === "asking" && <Slip label={t.decline} onPress={() => change("part")} />}
    </>
  );
}
