import { useBack } from "../../browser/back";

/** While it is shown, Back drops what the player holds, and does not leave the table. */
export function OnBack({ onBack }: { onBack(): void }) {
  useBack(onBack);
  return null;
}
