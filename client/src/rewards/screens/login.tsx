import { Swash } from "../../ink/button";
import type { Claim } from "../types.gen";
import type { Prize } from "./claims";
import { claim } from "./claims";
import { useScreen } from "./looking";
import { Sheet, Stamp } from "./parts";
import { Goods } from "./prize";
import { words } from "./words";
import "./login.css";

export function Login() {
  const t = words().login;
  return (
    <Sheet name="login" look={useScreen("login")}>
      {({ day, daily, daily_taken, newcomer, newcomer_taken }) => (
        <div class="halves">
          <Gift
            title={t.newcomer}
            note={t.newcomerNote}
            prize={newcomer}
            taken={newcomer_taken}
            request={{ t: "TakeNewcomerGift" }}
          />
          <Gift
            title={t.daily}
            note={t.dailyNote}
            prize={daily}
            taken={daily_taken}
            request={{ t: "TakeDailyGift", day }}
          />
        </div>
      )}
    </Sheet>
  );
}

interface GiftProps {
  title: string;
  note: string;
  prize: Prize;
  taken: boolean;
  request: Claim;
}

function Gift({ title, note, prize, taken, request }: GiftProps) {
  const t = words();
  return (
    <section class="panel login-gift" aria-label={title}>
      <h3 class="ribbon">{title}</h3>
      <p class="note">{note}</p>
      <Goods prize={prize} large />
      <div class="choices">
        {taken ? (
          <Stamp>{t.taken}</Stamp>
        ) : (
          <Swash tone="red" preferred label={t.brush.take} onPress={() => claim(request)} />
        )}
      </div>
    </section>
  );
}
