import { LazyClub } from "../clubs/lazy";
import { LazyCompetition } from "../competitions/lazy";
import { Lazy } from "./lazy";

export function Rooms({ onClose }: { onClose(): void }) {
  const clubs = <LazyClub optional>{({ MyClubs }) => <MyClubs />}</LazyClub>;
  return <Lazy onClose={onClose}>{({ RoomsSheet }) => <RoomsSheet clubs={clubs} onClose={onClose} />}</Lazy>;
}

export function Contests({ onClose }: { onClose(): void }) {
  const listed = <LazyCompetition optional>{({ HallsPosters }) => <HallsPosters />}</LazyCompetition>;
  return (
    <Lazy onClose={onClose}>
      {({ ContestsSheet }) => <ContestsSheet competitions={listed} onClose={onClose} />}
    </Lazy>
  );
}
