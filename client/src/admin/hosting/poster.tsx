/** A page to print and put on the wall. */
import { useState } from "preact/hooks";
import { sign } from "../../net/sign";
import { hallLettering, hallName } from "../../text/words";
import { useScreen } from "../api";
import { Select } from "../asking";
import { Action } from "../parts";
import type { DoorScreen, PremisesScreen } from "../types.gen";
import { words } from "./words";

export function PosterTab() {
  const t = words();
  const premises = useScreen<PremisesScreen>("premises")?.body;
  const keys = useScreen<DoorScreen>("door")?.body?.keys;
  const [chosenKey, setKey] = useState("");
  const [atHome, setAtHome] = useState(false);
  if (!premises || !keys) return null;
  const invitations = ["invitation", "host"].flatMap((kind) => keys.filter((one) => one.kind === kind));
  const key = premises.is_private ? chosenKey || invitations[0]?.key : undefined;
  const password = premises.is_private && keys.find(({ kind }) => kind === "password")?.label;
  const isPublic = premises.public_url !== null && !atHome;
  const address = isPublic ? premises.public_url : premises.lan_url;
  // The host may be at 127.0.0.1, or in a container, whose own address is no use to a phone.
  const isKnown = isPublic || !premises.lan_url.includes("//127.0.0.1:");
  const picture = `/api/qr.png?path=${encodeURIComponent(key ? `/k/${key}` : "/")}${!isPublic && isKnown ? "&at=home" : ""}`;
  return (
    <>
      <form class="unprinted">
        {premises.public_url && (
          <Select
            label={t.posterAddress}
            choices={[
              [false, premises.public_url],
              [true, premises.lan_url],
            ]}
            value={atHome}
            onChoose={setAtHome}
          />
        )}
        {key && invitations.length > 1 && (
          <Select
            label={t.posterKey}
            choices={invitations.map((one): [string, string] => [one.key, one.label || t.hostsKey])}
            value={key}
            onChoose={setKey}
          />
        )}
        <Action grave label={t.print} onPress={() => print()} />
        <a class="action" href="/">
          {t.toHall}
        </a>
      </form>
      <article class="poster">
        <span class="seal own-name">{sign.value.emblem || "王"}</span>
        <h2 class={hallLettering()}>{hallName()}</h2>
        <p>{sign.value.welcome}</p>
        <img src={picture} alt={t.posterQr} />
        <h3>{t.scanToPlay}</h3>
        {!isPublic && <p>{t.sameWifi}</p>}
        <p class="link">
          {isKnown ? address : location.origin}
          {!isPublic && premises.local_url && ` · ${premises.local_url}`}
        </p>
        {password && <p>{t.posterPassword(password)}</p>}
        <p class="note">{t.playMoney}</p>
      </article>
    </>
  );
}
