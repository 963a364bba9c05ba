/** Each entrant's personal link, to cut out or to send. */
import { copy } from "../../browser/clipboard";
import { entryOf } from "../../competitions/words";
import { toast } from "../../ink/toast";
import { useAddress } from "../../net/answer";
import { Action } from "../parts";
import type { OpenDesk } from "./orders";
import { Outputs } from "./outputs";
import { words } from "./words";

export function Slips({ desk }: { desk: OpenDesk }) {
  const t = words();
  const address = useAddress();
  const { id, terms } = desk.page;
  return (
    <>
      <p class="note unprinted">{t.slipsNote}</p>
      <Outputs desk={desk} />
      <ul class="slips">
        {desk.slips.map(({ entry: number, slot, secret }) => {
          const entry = entryOf(desk.page, number);
          const [name, path] = [entry?.entrants[slot]?.name ?? "", `/?competition=${id}&slip=${secret}`];
          const send = async () =>
            toast((await copy(t.slipMessage(name, terms.title, address + path))) ? t.copied : address + path);
          return (
            <li key={secret}>
              <img src={`/api/qr.png?path=${encodeURIComponent(path)}`} alt={t.slipOf(name)} />
              <div>
                <h3>
                  <bdi>{name}</bdi>
                </h3>
                <p>
                  {number}. <bdi>{entry?.team}</bdi>
                </p>
                <p class="note">{t.scanSlip}</p>
                <span class="unprinted">
                  <Action label={t.copySlip} onPress={send} />
                </span>
              </div>
            </li>
          );
        })}
      </ul>
    </>
  );
}
