/** The second step of 加注, 比牌 and 全押. Each takes the place of the controls, and leaves the table in view. */
import type { ComponentChildren } from "preact";
import { useBack } from "../../browser/back";
import { Swash } from "../../ink/button";
import { act } from "../../net/hall";
import { grouped } from "../../text/numbers";
import { words as hall } from "../../text/words";
import { affordableChips, allInAmount, price, rivalsOf } from "./betting";
import { spotOf } from "./place";
import { Chip } from "./pot";
import type { ZhajinhuaView } from "./types.gen";
import type { State } from "./view";
import { words } from "./words";
import "./choices.css";

interface ChoiceProps {
  table: State;
  view: ZhajinhuaView;
  seat: number;
  onClose(): void;
}

export function ChipChoice({ view, seat, onClose }: ChoiceProps) {
  const t = words();
  return (
    <Tray title={t.chooseChip} onClose={onClose}>
      {affordableChips(view, seat).map((chip) => {
        const unit = chip * view.base;
        const cost = price(view, seat, unit);
        return (
          <button
            key={chip}
            type="button"
            class="chip-choice"
            data-preferred={1}
            aria-label={t.raiseTo(unit, cost)}
            onClick={() => act(`raise ${chip}`)}
          >
            <Chip amount={unit} base={view.base} />
            {t.pays(cost)}
          </button>
        );
      })}
    </Tray>
  );
}

export function RivalChoice({ table, view, seat, onClose }: ChoiceProps) {
  const t = words();
  const targets = rivalsOf(view, seat).map((rival) => (
    <button
      key={rival}
      type="button"
      class={`spot rival ${spotOf(table, rival)}`}
      aria-label={t.compareWith(table.sitters[rival]?.name ?? "")}
      onClick={() => act(`compare ${rival}`)}
    >
      <span class="seal brush">{t.brush.versus}</span>
    </button>
  ));
  return <Tray title={t.chooseRival(price(view, seat))} onClose={onClose} targets={targets} />;
}

export function AllInChoice({ view, onClose }: ChoiceProps) {
  const t = words();
  return (
    <Tray title={t.allInWarning} onClose={onClose}>
      <Swash
        tone="red"
        label={t.brush.confirmAllIn}
        note={grouped(allInAmount(view))}
        onPress={() => act("allin")}
      />
    </Tray>
  );
}

interface TrayProps {
  title: string;
  onClose(): void;
  /** Buttons that lie on the table itself. */
  targets?: ComponentChildren;
  children?: ComponentChildren;
}

/** With nothing preferred, the focus falls on the first button: a target, or else 取消. */
function Tray({ title, onClose, targets, children }: TrayProps) {
  useBack(onClose);
  return (
    <section class="asking" role="dialog" aria-label={title}>
      {targets}
      <div class="tray">
        <b>{title}</b>
        <Swash tone="grey" label={hall().brush.cancel} onPress={onClose} />
        {children}
      </div>
    </section>
  );
}
