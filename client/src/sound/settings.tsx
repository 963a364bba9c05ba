import type { Signal } from "@preact/signals";
import { Tick } from "../ink/button";
import { effectsOn, musicOn, voiceOn } from "./switches";
import { words } from "./words";

export function SoundSettings() {
  const t = words();
  return (
    <fieldset class="setting">
      <legend class="note">{t.sound}</legend>
      <Switch label={t.music} on={musicOn} />
      <Switch label={t.effects} on={effectsOn} />
      <Switch label={t.voice} on={voiceOn} />
    </fieldset>
  );
}

function Switch({ label, on }: { label: string; on: Signal<boolean> }) {
  const toggle = () => {
    on.value = !on.value;
  };
  return <Tick label={label} on={on.value} onPress={toggle} />;
}
