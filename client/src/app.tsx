import { Connection } from "./connection";
import { TvLink } from "./devices/link";
import { Toast } from "./ink/toast";
import { Lobby } from "./lobby/lobby";
import { place, player } from "./net/hall";
import { TableScreen } from "./table/screen";
import { Waiting } from "./table/waiting";
import { words } from "./text/words";

export function App() {
  return (
    <>
      <Screen />
      {player.value && <TvLink me={player.value} />}
      <Toast />
      <Connection />
    </>
  );
}

function Screen() {
  const here = place.value;
  const me = player.value;
  if (!here || !me) return <h1 class="threshold brush">{words().brush.hall}</h1>;
  switch (here.t) {
    case "lobby":
      return <Lobby me={me} unfinished={here.unfinished} />;
    case "waiting":
      return <Waiting me={me} queue={here} />;
    case "table":
      return <TableScreen table={here} />;
  }
}
