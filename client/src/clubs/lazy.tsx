import { lazily } from "../lazily";
import { closeClub } from "./opened";

export const LazyClub = lazily(() => import("./parts"));

export function OpenClub({ number }: { number: string }) {
  return (
    <LazyClub onClose={closeClub}>{({ ClubScreen }) => <ClubScreen key={number} number={number} />}</LazyClub>
  );
}
