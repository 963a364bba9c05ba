import { useEffect, useState } from "preact/hooks";
import { useShortcuts } from "../../browser/shortcuts";
import { Swash } from "../../ink/button";
import { Dialog } from "../../ink/dialog";
import { toast } from "../../ink/toast";
import { act } from "../../net/hall";
import { TurnClock } from "../../table/clock";
import { TurnButtons } from "../shedding/turn-buttons";
import { words as shedding } from "../shedding/words";
import type { Holding } from "./holding";
import { Spread } from "./laid";
import { beats, blast, type Reading, readings, wildOf } from "./plays";
import type { GuandanView } from "./types.gen";
import { type Due, giveable, toBeat } from "./view";
import { fullName, words } from "./words";

interface ControlsProps {
  view: GuandanView;
  holding: Holding;
  deadline: number;
}

/** 不出, 提示 and 出牌, for the player on turn. */
export function PlayControls({ view, holding, deadline }: ControlsProps) {
  const t = shedding();
  const { cards, stuck } = holding;
  const [asking, setAsking] = useState(false);
  const standing = toBeat(view);
  const all = readings(cards, view.level);
  const legal = all.filter((one) => beats(one, standing, view.level));
  const [strongest] = legal;
  const isOpen = legal.length > 1 && cards.includes(wildOf(view.level));
  // A tap beside the readings lowers the cards.
  useEffect(() => void (isOpen || setAsking(false)), [isOpen]);
  const declare = ({ kind, top }: Reading) => {
    holding.release();
    act(`play ${cards.join(" ")} = ${kind} ${top}`);
  };
  const objection = () => {
    if (all.length === 0) return cards.length === 0 ? t.chooseCards : t.refusals.no_such_play;
    return all.some((one) => blast(one) || one.kind === standing?.kind)
      ? t.refusals.too_low
      : t.refusals.wrong_kind;
  };
  const play = () => (!strongest ? toast(objection()) : isOpen ? setAsking(true) : declare(strongest));
  const pass = () => {
    if (holding.hinted) holding.lower();
    act("pass");
  };
  useShortcuts({ " ": cards.length > 0 ? play : undefined, p: standing ? pass : undefined, h: holding.hint });
  return (
    <>
      <TurnButtons
        deadline={deadline}
        stuck={stuck}
        playName={strongest && words().brush.plays[strongest.kind]}
        onPass={standing ? pass : undefined}
        onHint={holding.hint}
        onPlay={play}
      />
      {asking && isOpen && (
        <Dialog title={words().brush.playAs} onClose={() => setAsking(false)}>
          <div class="readings">
            {legal.map((one) => (
              <button key={one.kind + one.top} type="button" data-preferred={2} onClick={() => declare(one)}>
                <Spread cards={one.cards} level={view.level} />
                <b>{fullName(one)}</b>
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

/** 进贡 or 还贡. A tribute is chosen for the player, who may take another suit. */
export function GiftControls({ view, holding, deadline, due }: ControlsProps & { due: Due }) {
  const t = words();
  const allowed = giveable(view, due);
  const [card = ""] = holding.cards;
  const isAllowed = holding.cards.length === 1 && allowed.includes(card);
  useEffect(() => void (due === "tribute" && holding.chooseCard(allowed[0])), []);
  const give = () => {
    if (!isAllowed) return toast(t.owed[due]);
    holding.release();
    return act(`give ${card}`);
  };
  useShortcuts({ " ": isAllowed ? give : undefined });
  return (
    <div class="controls">
      <TurnClock deadline={deadline} />
      <Swash
        tone="red"
        unlit={!isAllowed}
        preferred={isAllowed}
        shortcut="Space"
        label={t.brush[due]}
        onPress={give}
      />
    </div>
  );
}
