import "./shims";
import "./ink/look.css";
import { render } from "preact";
import { App } from "./app";
import { followArrows } from "./device/arrows";
import { followBack } from "./device/back";
import { keepFocus } from "./device/focus";
import { fitStage } from "./device/stage";
import { guardDoubleTaps } from "./device/taps";
import { Download } from "./devices/download";
import { offerWebApp } from "./devices/install";
import { witnessDeals } from "./fair/witness";
import { loadPortraits } from "./ink/avatar";
import { cutMasks } from "./ink/masks";
import { explainPartings, followRoomLink } from "./matches/link";
import { enterHall } from "./net/hall";
import { followReturnLink } from "./people/entering";
import { followReplayLink } from "./people/opened";
import { explainRefusals } from "./refusals";
import { followGiftLink } from "./rewards/opened";
import { followSummary } from "./rewards/summary";
import { followSound } from "./sound/speaker";
import { labelPage } from "./text/words";

const downloading = location.pathname === "/download";

if (!downloading) {
  enterHall();
  witnessDeals();
  explainRefusals();
  followSummary();
  followGiftLink();
  followRoomLink();
  explainPartings();
  followReplayLink();
  followReturnLink();
  followSound();
  void loadPortraits();
}
fitStage();
labelPage();
cutMasks();
followArrows();
followBack();
keepFocus();
guardDoubleTaps();
offerWebApp();
render(downloading ? <Download /> : <App />, document.getElementById("hall") as HTMLElement);
