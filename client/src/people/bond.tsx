import { Swash } from "../ink/button";
import { Dialog } from "../ink/dialog";
import type { Acquaintance, FriendsScreen } from "../net/routes.gen";
import { refreshSummary } from "../rewards/summary";
import { askFirst } from "./overlay";
import { Slip } from "./parts";
import { request, words } from "./words";

interface BondProps {
  id: string;
  name: string;
  bond: Acquaintance["bond"];
  onChange(screen: FriendsScreen): void;
}

/** What the player can do about another: ask, accept, decline, withdraw or part. */
export function BondButtons({ id, name, bond, onChange }: BondProps) {
  const t = words();
  const change = async (verb: "ask" | "part") => {
    const screen = await request<FriendsScreen>(`friends/${id}/${verb}`, {});
    if (screen) onChange(screen);
    void refreshSummary();
  };
  const keep = () => askFirst(null);
  const part = () => {
    keep();
    void change("part");
  };
  const askToPart = () =>
    askFirst(
      <Dialog title={t.brush.unfriend} onClose={keep}>
        <p>{t.unfriend(name)}</p>
        <div class="choices">
          <Swash tone="grey" preferred label={t.brush.cancel} onPress={keep} />
          <Swash tone="red" label={t.brush.confirm} onPress={part} />
        </div>
      </Dialog>,
    );
  return (
    <>
      <Slip
        label={t.bonds[bond]}
        onPress={bond === "friend" ? askToPart : () => change(bond === "asked" ? "part" : "ask")}
      />
      {bond === "asking" && <Slip label={t.decline} onPress={() => change("part")} />}
    </>
  );
}
