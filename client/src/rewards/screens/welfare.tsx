import { useRef } from "preact/hooks";
import { Swash } from "../../ink/button";
import { Dialog } from "../../ink/dialog";
import { toast } from "../../ink/toast";
import { Dot, isDue } from "../due";
import { closeReward, openReward, type ScreenName } from "../opened";
import { claim, singly } from "./claims";
import { Icon } from "./icons";
import { useScreen } from "./looking";
import { words } from "./words";
import "./welfare.css";

const TILES: [screen: ScreenName, icon: string][] = [
  ["login", "pouch"],
  ["checkin", "mend"],
  ["chest", "chest"],
  ["tasks", "scroll"],
  ["tree", "tree"],
  ["gifts", "pack"],
  ["events", "lantern"],
  ["quiz", "quiz"],
  ["bag", "gourd"],
  ["statement", "book"],
  ["shop", "shop"],
];

/** 福利. It stays, hidden, `behind` a screen that it opened, so that the focus finds its way back to the lobby's door. */
export function Welfare({ behind }: { behind: ScreenName | null }) {
  const { screens } = words().brush;
  const visited = useRef(behind);
  if (behind) visited.current = behind;
  return (
    <div hidden={behind !== null}>
      <Dialog title={screens.welfare} kind="reward of-welfare" onClose={closeReward}>
        <div class="welfare-tiles">
          {TILES.map(([screen, icon]) => (
            <button
              key={screen}
              type="button"
              class={`welfare-tile to-${screen}${isDue(screen) ? " due" : ""}`}
              data-preferred={screen === visited.current ? 3 : 1}
              onClick={() => openReward({ screen })}
            >
              <Icon of={icon} />
              <span class="brush">{screens[screen]}</span>
              {isDue(screen) && <Dot />}
            </button>
          ))}
        </div>
        {!behind && <CollectAll />}
      </Dialog>
    </div>
  );
}

function CollectAll() {
  const { welfare: t, brush, loading } = words();
  const { body, again } = useScreen("welfare");
  const collect = () => {
    if (!body) again();
    else if (body.waiting) void claim({ t: "CollectAll", number: body.number });
    else toast(t.nothing);
  };
  return (
    <div class="choices welfare-collect">
      <p>{body ? (body.waiting ? t.waiting(body.waiting) : t.nothing) : loading}</p>
      <Swash
        tone="red"
        preferred={Boolean(body?.waiting)}
        unlit={!body?.waiting}
        label={brush.collectAll}
        onPress={singly(collect)}
      />
    </div>
  );
}
