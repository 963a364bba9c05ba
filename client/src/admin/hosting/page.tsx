/** Everything about hosting the hall, a tab to each. */
import { BackupsTab } from "./backups";
import { DoorTab } from "./door";
import { OutsideTab } from "./outside";
import { PosterTab } from "./poster";
import { SettingsTab } from "./settings";
import { words } from "./words";
import "../form.css";
import "./hosting.css";

const TABS = {
  settings: SettingsTab,
  door: DoorTab,
  poster: PosterTab,
  outside: OutsideTab,
  backups: BackupsTab,
};
type Tab = keyof typeof TABS;

export function HallPage({ id }: { id: string }) {
  const names = Object.keys(TABS) as Tab[];
  const tab = names.find((name) => name === id) ?? "settings";
  const Shown = TABS[tab];
  return (
    <>
      <nav class="hall-tabs unprinted">
        {names.map((name) => (
          <a key={name} href={`#/hall/${name}`} aria-current={name === tab && "page"}>
            {words().tabs[name]}
          </a>
        ))}
      </nav>
      <Shown />
    </>
  );
}
