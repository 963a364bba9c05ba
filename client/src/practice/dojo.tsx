/** The front of 练功: a door for each game's puzzles, each study, and sparring. */
import { useState } from "preact/hooks";
import { gameOf } from "../games/registry";
import { Swash } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { Door, Emblem } from "../lobby/door";
import { Gallery } from "../lobby/gallery";
import { useAnswer } from "../net/answer";
import { player } from "../net/hall";
import { NewBoutDialog } from "./new-bout";
import { practise } from "./opened";
import { namesIn } from "./parts";
import type { Shelf, Shelves } from "./types.gen";
import { explain, words } from "./words";

export function Dojo() {
  const t = words();
  const answer = useAnswer<Shelves>("puzzles");
  const [open, setOpen] = useState<Shelf | "sparring" | null>(null);
  const close = () => setOpen(null);
  const shelves = answer?.body?.shelves ?? [];
  const studied = (player.value?.games ?? []).filter(({ game }) => namesIn(game).study);
  return (
    <main class="screen lobby">
      <Gallery title={t.brush.practice} onBack={() => practise(null)}>
        {answer?.denial && <p>{explain(answer.denial)}</p>}
        <div class={shelves.length > 3 ? "arenas dojo many" : "arenas dojo"}>
          {shelves.map((shelf) => (
            <Door
              key={shelf.game}
              name={namesIn(shelf.game).puzzles ?? ""}
              hue={gameOf(shelf.game)?.door.hue ?? "red"}
              who={gameOf(shelf.game)?.door.who ?? "hermit"}
              kind="drill"
              preferred
              emblem={<Emblem game={shelf.game} />}
              onPress={() => setOpen(shelf)}
            >
              <span>{t.progress(shelf.solved.length, shelf.count)}</span>
              <span>{shelf.is_daily_solved ? t.dailySolved : t.dailyOpen}</span>
            </Door>
          ))}
          {answer && (
            <Door
              name={t.brush.sparring}
              hue="blue"
              who="swordsman"
              kind="drill"
              onPress={() => setOpen("sparring")}
            >
              <span>{t.sparringNote}</span>
            </Door>
          )}
        </div>
        <div class="ways-in">
          {studied.map(({ game }) => (
            <Swash key={game} label={namesIn(game).study ?? ""} onPress={() => practise(`study${game}`)} />
          ))}
        </div>
      </Gallery>
      {open === "sparring" ? (
        <NewBoutDialog onClose={close} />
      ) : (
        open && <Levels shelf={open} onClose={close} />
      )}
    </main>
  );
}

function Levels({ shelf: { game, count, solved, daily }, onClose }: { shelf: Shelf; onClose(): void }) {
  const t = words();
  const numbers = [...Array(count).keys()];
  const next = numbers.find((number) => !solved.includes(number)) ?? 0;
  const go = (number: number) => () => practise(`${game}${number + 1}`);
  const choices = (
    <div class="choices">
      <Swash label={t.brush.daily} onPress={go(daily)} />
      <Swash tone="red" preferred label={t.brush.carryOn} note={t.level(next + 1)} onPress={go(next)} />
    </div>
  );
  return (
    <Dialog title={namesIn(game).puzzles ?? ""} corner={choices} onClose={onClose}>
      <div class="levels">
        {numbers.map((number) => (
          <button
            key={number}
            type="button"
            class={solved.includes(number) ? "passed" : ""}
            aria-label={`${t.level(number + 1)} ${solved.includes(number) ? t.isSolved : ""}`}
            onClick={go(number)}
          >
            {number + 1}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
