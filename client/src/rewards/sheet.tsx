import { useEffect, useState } from "preact/hooks";
import { Refresh } from "../connection";
import { words } from "../text/words";
import { leaveRewards, opened } from "./opened";
import { summary } from "./summary";

type Screens = typeof import("./screens/screens");

/** The open reward's screen. The screens are downloaded when the first is asked for. */
export function RewardSheet() {
  const [screens, setScreens] = useState<Screens | "failed" | null>(null);
  const reward = opened.value;
  useEffect(() => {
    if (reward) import("./screens/screens").then(setScreens, () => setScreens("failed"));
  }, [reward]);
  useEffect(() => leaveRewards, []);
  if (!reward || !screens || !summary.value) return null;
  // A browser remembers a failed import until the page is loaded again.
  if (screens === "failed") return <Refresh why={words().offline} onClose={leaveRewards} />;
  return <screens.Screen reward={reward} />;
}
