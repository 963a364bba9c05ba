import { Lazy } from "./lazy";

export function Rooms({ onClose }: { onClose(): void }) {
  return <Lazy onClose={onClose}>{({ RoomsSheet }) => <RoomsSheet onClose={onClose} />}</Lazy>;
}

export function Contests({ onClose }: { onClose(): void }) {
  return <Lazy onClose={onClose}>{({ ContestsSheet }) => <ContestsSheet onClose={onClose} />}</Lazy>;
}
