import { Piece, sideOf } from "./piece";
import type { Man } from "./view";

/** The pieces that a side has taken. */
export function Spoils({ side, men }: { side: number; men: Man[] }) {
  const won = men.filter(({ taken, letter }) => taken && sideOf(letter) !== side);
  const rank = ({ letter }: Man) => "RNCBAP".indexOf(letter.toUpperCase());
  return (
    <>
      {won
        .sort((a, b) => rank(a) - rank(b) || a.id.localeCompare(b.id))
        .map(({ id, letter }) => (
          <Piece key={id} letter={letter} />
        ))}
    </>
  );
}
