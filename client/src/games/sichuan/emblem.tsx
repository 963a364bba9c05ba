import { TileFace } from "../mahjong/tile";

export function Emblem() {
  return (
    <span class="bones">
      {["9m", "1s", "1p"].map((tile) => (
        <TileFace key={tile} tile={tile} />
      ))}
    </span>
  );
}
