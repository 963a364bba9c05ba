import { summary } from "../rewards/summary";
import { words } from "../text/words";

/** A friend request waits behind this button, or a guest's return code. */
export function PeopleDot({ friendsOnly = false }) {
  const { friend_asks, needs_code } = summary.value ?? {};
  if (!friend_asks && (friendsOnly || !needs_code)) return null;
  return <i class="dot" aria-hidden title={friend_asks ? words().friendAsks : words().keepCode} />;
}
