import type { Role } from "../../table/seat";
import type { DoudizhuView } from "./types.gen";
import { words } from "./words";

export function roleOf({ landlord }: DoudizhuView, seat: number): Role | undefined {
  const { brush } = words();
  if (landlord === null) return undefined;
  return seat === landlord
    ? { name: brush.landlord, leading: true }
    : { name: brush.peasant, leading: false };
}
