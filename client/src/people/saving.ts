import { saveFile } from "../browser/save";
import { toast } from "../ink/toast";
import { PLAYER_HEADER, playerId } from "../net/session";
import { explain } from "./words";

/** Saves the file at a path under /api. If the hall refuses, the player is told why. */
export async function saveRoute(path: string): Promise<void> {
  try {
    const response = await fetch(`/api/${path}`, { headers: { [PLAYER_HEADER]: playerId.peek() } });
    const name = /filename="(.+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
    if (name) saveFile(name, await response.blob());
    else
      toast(
        explain(
          response.status === 429 ? { code: "slow_down", params: { seconds: 1 } } : await response.json(),
        ),
      );
  } catch {
    toast(explain({ code: "offline", params: {} }));
  }
}
