import { Avatar } from "../ink/avatar";
import { Dialog } from "../ink/dialog";
import { FIGURES } from "../ink/figures";
import { toast } from "../ink/toast";
import { ask } from "../net/ask";
import { player } from "../net/hall";
import { words } from "../text/words";
import "./sheets.css";

export function AvatarSheet({ onClose }: { onClose(): void }) {
  const t = words();
  const choose = async (avatar: number) => {
    if ((await ask("avatar", { avatar })).denial) return toast(t.avatarFailed);
    player.value &&= { ...player.value, avatar };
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
          </button>
        ))}
      </div>
    </Dialog>
  );
}
