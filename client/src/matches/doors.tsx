import { Swash } from "../ink/button";
import { words } from "../text/words";
import { Later } from "./later";

export function MatchDoors({ onOpen }: { onOpen(sheet: "rooms" | "contests"): void }) {
  const { brush } = words();
  return (
    <div class="match-doors">
      <Swash label={brush.rooms} onPress={() => onOpen("rooms")} />
      <Swash label={brush.contests} onPress={() => onOpen("contests")} />
    </div>
  );
}

export function Rooms({ onClose }: { onClose(): void }) {
  return <Later onClose={onClose}>{({ RoomsSheet }) => <RoomsSheet onClose={onClose} />}</Later>;
}

export function Contests({ onClose }: { onClose(): void }) {
  return <Later onClose={onClose}>{({ ContestsSheet }) => <ContestsSheet onClose={onClose} />}</Later>;
}
