import { Tick } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { peopleOnly } from "../net/hall";
import { SoundSettings } from "../sound/settings";
import { LANGUAGES, language } from "../text/language";
import { words } from "../text/words";
import "./sheets.css";

export function Settings({ onClose }: { onClose(): void }) {
  const t = words();
  return (
    <Dialog title={t.brush.settings} onClose={onClose}>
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
