import { grouped } from "../../text/numbers";
import type { Mail } from "../types.gen";
import { claim } from "./claims";
import { Icon } from "./icons";
import { useScreen } from "./looking";
import { momentName } from "./moments";
import { Line, Pill, Sheet, Stamp } from "./parts";
import { Goods } from "./prize";
import { titleOf, worded, words } from "./words";

export function Mailbox() {
  return (
    <Sheet name="mail" look={useScreen("mail")}>
      {({ mail }) =>
        mail.length === 0 ? (
          <div class="vacancy pictured">
            <Icon of="letter" />
            <p>{words().mail.none}</p>
          </div>
        ) : (
          <ul>
            {mail.map((letter) => (
              <Letter key={letter.id} {...letter} />
            ))}
          </ul>
        )
      }
    </Sheet>
  );
}

function Letter({ id, sent_ms, content, opened }: Mail) {
  const t = words();
  const placed = (place: number) =>
    content.paid ? t.mail.paid(place, grouped(content.paid)) : t.mail.placed(place);
  const body = content.place ? placed(content.place) : worded(content.body, content.body_en);
  const encloses = Object.keys(content.prize).length > 0;
  return (
    <Line plain={opened}>
      <Icon of="letter" />
      <div class="grow">
        <b>{titleOf(content)}</b>{" "}
        {sent_ms !== null && <span class="note unbroken">{momentName(sent_ms)}</span>}
        {body.split("\n").map((paragraph) => (
          <p>{paragraph}</p>
        ))}
        <Goods prize={content.prize} />
      </div>
      {opened ? (
        <Stamp>{encloses ? t.taken : t.mail.read}</Stamp>
      ) : (
        <Pill red about={titleOf(content)} onPress={() => claim({ t: "OpenMail", id })}>
          {encloses ? t.take : t.mail.markRead}
        </Pill>
      )}
    </Line>
  );
}
