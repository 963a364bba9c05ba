import { useState } from "preact/hooks";
import { elderMode } from "../browser/elder";
import { Tick } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { peopleOnly } from "../net/hall";
import { SoundSettings } from "../sound/settings";
import { LANGUAGES, language } from "../text/language";
import { words } from "../text/words";
import { Licences } from "./licences";
import "./sheets.css";

export function Settings({ onClose }: { onClose(): void }) {
  const t = words();
  const [reading, setReading] = useState(false);
  if (reading) return <Licences onClose={() => setReading(false)} />;
  const licences = (
    <button type="button" class="corner-link note" data-preferred={-1} onClick={() => setReading(true)}>
      {t.brush.licences}
    </button>
  );
  return (
    <Dialog title={t.brush.settings} corner={licences} onClose={onClose}>
      <div class="setting">
        <Tick
          label={t.elder}
          on={elderMode.value}
          onPress={() => {
            elderMode.value = !elderMode.value;
          }}
        />
        <p class="note">{t.elderNote}</p>
      </div>
      <SoundSettings />
      <fieldset class="setting">
        <legend class="note">{t.language}</legend>
        {LANGUAGES.map(([code, name]) => (
          <Tick
            key={code}
            label={name}
            on={language.value === code}
            onPress={() => {
              language.value = code;
            }}
          />
        ))}
      </fieldset>
      <div class="setting">
        <PeopleOnly />
        <p class="note">{t.peopleOnlyNote}</p>
      </div>
    </Dialog>
  );
}

export function PeopleOnly({ onChange }: { onChange?(): void }) {
  const toggle = () => {
    peopleOnly.value = !peopleOnly.value;
    onChange?.();
  };
  return <Tick label={words().peopleOnly} on={peopleOnly.value} onPress={toggle} />;
}
