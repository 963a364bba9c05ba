import { FIGURES } from "../ink/art/people/names";
import { Avatar } from "../ink/avatar";
import { Swash } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { toast } from "../ink/toast";
import { ask } from "../net/ask";
import { player } from "../net/hall";
import { type Page, turnTo } from "../people/opened";
import { ownsFigure } from "../rewards/figures";
import { openReward } from "../rewards/opened";
import { summary } from "../rewards/summary";
import { words } from "../text/words";
import { wantsName } from "./naming";
import "./sheets.css";

export function AvatarSheet({ onClose }: { onClose(): void }) {
  const t = words();
  const choose = async (avatar: number) => {
    if (!ownsFigure(avatar)) {
      onClose();
      return openReward({ screen: "shop", shelf: "figure" });
    }
    if ((await ask("avatar", { avatar })).denial) return toast(t.avatarFailed);
    player.value &&= { ...player.value, avatar };
  };
  const visit = (page: Page) => {
    onClose();
    turnTo(page);
  };
  const name = () => {
    onClose();
    wantsName.value = true;
  };
  return (
    <Dialog title={t.brush.avatar} onClose={onClose}>
      <div class="avatars">
        {FIGURES.map((_, figure) => (
          <button
            key={figure}
            type="button"
            aria-pressed={figure === player.value?.avatar}
            data-preferred={figure === player.value?.avatar ? 2 : undefined}
            onClick={() => choose(figure)}
          >
            <Avatar figure={figure} />
            {t.figures[figure]}
            {!ownsFigure(figure) && <span class="tag red">{t.forSale}</span>}
          </button>
        ))}
      </div>
      <div class="choices">
        <Swash label={t.brush.tallies} onPress={() => visit("hands")} />
        <Swash label={t.brush.account} onPress={() => visit("account")} />
        {summary.value?.has_named === false && <Swash label={t.brush.naming} onPress={name} />}
      </div>
    </Dialog>
  );
}
