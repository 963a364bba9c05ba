/** The frame for a club's admin, who is known by their player's cookie. */
import { useEffect, useState } from "preact/hooks";
import { Toast } from "../../ink/toast";
import { hallLettering, hallName } from "../../text/words";
import { CompetitionsPage, club } from "./list";
import { words } from "./words";

export function ClubDesk() {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => addEventListener("hashchange", () => setHash(location.hash)), []);
  return (
    <>
      <header class="masthead">
        <h1 class={hallLettering()}>{hallName()}</h1>
        <nav>
          <a href="#/competitions">{words().all}</a>
          <a href={`/?club=${club}`}>{words().toClub}</a>
        </nav>
      </header>
      <main>
        <CompetitionsPage key={hash} id={/^#\/competitions\/([a-z0-9]+)$/.exec(hash)?.[1] ?? ""} />
      </main>
      <Toast />
    </>
  );
}
