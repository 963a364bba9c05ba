import { Swash } from "../ink/button";
import { words } from "../text/words";
import { Lazy } from "./lazy";

export function MatchButtons({ onOpen }: { onOpen(sheet: "rooms" | "contests"): void }) {
  const { brush } = words();
  return (
    <div class="match-buttons">
      <Swash label={brush.rooms} onPress={() => onOpen("rooms")} />
      <Swash label={brush.contests} onPress={() => onOpen("contests")} />
    </div>
  );
}

export function Rooms({ onClose }: { onClose(): void }) {
  return <Lazy onClose={onClose}>{({ RoomsSheet }) => <RoomsSheet onClose={onClose} />}</Lazy>;
}

export function Contests({ onClose }: { onClose(): void }) {
  return <Lazy onClose={onClose}>{({ ContestsSheet }) => <ContestsSheet onClose={onClose} />}</Lazy>;
}
