import { useState } from "preact/hooks";
import { Swash } from "../../ink/button";
import { owned } from "../summary";
import type { CheckinDay } from "../types.gen";
import { claim } from "./claims";
import { Icon } from "./icons";
import { useScreen } from "./looking";
import { Confirm, Pill, Sheet, Stamp } from "./parts";
import { Goods } from "./prize";
import { dateName, words } from "./words";
import "./checkin.css";

export function Checkin() {
  const t = words();
  const [mending, setMending] = useState<string | null>(null);
  return (
    <>
      <Sheet name="checkin" look={useScreen("checkin")}>
        {({ days, full_week }) => {
          const today = days.find(({ state }) => state === "today");
          return (
            <>
              <ul class="week">
                {days.map((day, index) => (
                  <Day key={day.day} {...day} number={index + 1} onMend={() => setMending(day.day)} />
                ))}
              </ul>
              <p>
                {t.checkin.fullWeek} <Goods prize={full_week} />
              </p>
              <div class="choices">
                {today ? (
                  <Swash
                    tone="red"
                    preferred
                    label={t.brush.checkIn}
                    onPress={() => claim({ t: "CheckIn", day: today.day })}
                  />
                ) : (
                  <b>{t.checkin.done}</b>
                )}
              </div>
            </>
          );
        }}
      </Sheet>
      {mending && (
        <Confirm
          title={t.brush.checkIn}
          onConfirm={() => claim({ t: "MendDay", day: mending })}
          onClose={() => setMending(null)}
        >
          <p>{t.checkin.mendAsk(dateName(mending))}</p>
          <p class="note">
            <Icon of="mend" /> {t.owned(owned("mend"))}
          </p>
        </Confirm>
      )}
    </>
  );
}

function Day({ day, prize, state, number, onMend }: CheckinDay & { number: number; onMend(): void }) {
  const t = words().checkin;
  return (
    <li class={`panel ${state}`}>
      <h3 class="ribbon">{t.day(number)}</h3>
      <Icon of={Object.keys(prize).find((asset) => asset !== "gold") ?? "gold"} />
      <Goods prize={prize} />
      <div class="day-state">
        {state === "signed" && <Stamp>{t.signed}</Stamp>}
        {state === "missed" && <Pill onPress={onMend}>{t.mend}</Pill>}
        {state === "today" && <span class="tag red">{t.today}</span>}
        {state === "coming" && <span class="note">{dateName(day)}</span>}
      </div>
    </li>
  );
}
