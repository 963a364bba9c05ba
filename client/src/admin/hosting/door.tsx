import { useState } from "preact/hooks";
import { copy } from "../../browser/clipboard";
import { toast } from "../../ink/toast";
import { useAddress } from "../../net/answer";
import { newKey } from "../../net/session";
import { askHall, readAgain, useScreen } from "../api";
import { Asking } from "../asking";
import { Field } from "../form";
import { Action, Loaded } from "../parts";
import type { DoorKey, DoorScreen, SettingsScreen } from "../types.gen";
import { moment } from "../words";
import { fieldsFor } from "./settings";
import { SheetForm } from "./sheet-form";
import { explain, words } from "./words";

export function DoorTab() {
  const t = words();
  const door = useScreen<DoorScreen>("door");
  const [key, setKey] = useState(newKey);
  const invite = async (text: string) => {
    const answer = await askHall("door/invitations", { text, key });
    if (!answer.denial) setKey(newKey());
    return answer;
  };
  return (
    <>
      <Loaded answer={useScreen<SettingsScreen>("settings")}>
        {(screen) => {
          const { check, save } = fieldsFor(screen);
          return (
            <SheetForm
              title={t.sections.door}
              send={(fields) =>
                save({ private: fields.has("private"), links_carry_key: fields.has("links_carry_key") })
              }
            >
              {check("private")}
              <p class="note">{t.privateNote}</p>
              {check("links_carry_key")}
            </SheetForm>
          );
        }}
      </Loaded>
      <Loaded answer={door}>
        {({ keys }) => (
          <>
            <SheetForm
              title={t.doorPassword}
              send={(fields) => askHall("door/password", { text: fields.text("password") })}
            >
              <Field
                label={t.doorPasswordField}
                name="password"
                autocomplete="off"
                defaultValue={keys.find(({ kind }) => kind === "password")?.label ?? ""}
              />
              <p class="note">{t.doorPasswordNote}</p>
            </SheetForm>
            <ul class="sheet lines" aria-label={t.invitations}>
              {keys.map((one) => one.kind !== "password" && <Invitation key={one.key} of={one} />)}
            </ul>
            <SheetForm
              key={key}
              title={t.invitations}
              label={t.invite}
              send={(fields) => invite(fields.text("label"))}
            >
              <Field label={t.invitationLabel} name="label" maxLength={40} required />
            </SheetForm>
          </>
        )}
      </Loaded>
    </>
  );
}

function Invitation({ of: { key, kind, label, made_ms } }: { of: DoorKey }) {
  const t = words();
  const [asks, setAsks] = useState(false);
  const link = `${useAddress().replace(/\/k\/\w+$/, "")}/k/${key}`;
  const name = kind === "host" ? t.hostsKey : label;
  const revoke = () => askHall(`door/keys/${key}/revoke`, {}).finally(readAgain);
  return (
    <li>
      <div class="grow">
        <b>
          <bdi>{name}</bdi>
        </b>
        <span class="note">{moment(made_ms)}</span>
        <p class="note link">{link}</p>
      </div>
      <Action label={t.copy} onPress={async () => toast((await copy(link)) ? t.copied : link)} />
      <Action label={t.revoke} onPress={() => setAsks(true)} />
      {asks && (
        <Asking
          title={`${t.revoke}: ${name}`}
          note={t.revokeNote}
          send={revoke}
          explain={explain}
          onClose={() => setAsks(false)}
        />
      )}
    </li>
  );
}
