import type { Art } from "../../ink/art/art";
import { faceOf } from "./faces";
import { type Meld, tilesOf } from "./sets";
import { nameOf, type Tile } from "./tiles";
import "./tile.css";

/** Faces have flat colours and no washes, so they need no painter. */
function markup(art: Art): string {
  if ("length" in art) return art.map(markup).join("");
  if ("art" in art) return `<g transform="matrix(${art.matrix})">${markup(art.art)}</g>`;
  return art.line
    ? `<path d="${art.d}" fill="none" stroke="${art.colour}" stroke-width="${art.line}"/>`
    : `<path d="${art.d}" fill="${art.colour}"/>`;
}

const pictures = new Map<Tile, string>();

function pictureOf(tile: Tile): string {
  const known = pictures.get(tile);
  if (known) return known;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 80" stroke-linecap="round" stroke-linejoin="round">${markup(faceOf(tile))}</svg>`;
  pictures.set(tile, `url("${URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }))}")`);
  return pictureOf(tile);
}

/** A tile as wide as `--w`. Without one it lies face down. */
export function TileFace({ tile, kind = "" }: { tile?: Tile; kind?: string }) {
  return (
    <i
      class={`bone ${tile ? kind : "face-down"}`}
      data-tile={tile}
      style={tile && { backgroundImage: pictureOf(tile) }}
    />
  );
}

interface TilesProps {
  tiles: readonly Tile[];
  /** Its twins are marked. */
  marked?: Tile;
  kind?: string;
}

export function Tiles({ tiles, marked, kind = "" }: TilesProps) {
  return (
    <span class={`bones ${kind}`} role="img" aria-label={tiles.map(nameOf).join(", ")}>
      {tiles.map((tile, at) => (
        <TileFace key={at} tile={tile} kind={tile === marked ? "twin" : ""} />
      ))}
    </span>
  );
}

export function Melds({ melds, marked }: { melds: readonly Meld[]; marked?: Tile }) {
  return (
    <>
      {melds.map((meld) => (
        <Tiles key={meld.tile} tiles={tilesOf(meld)} marked={marked} kind={`meld ${meld.kind}`} />
      ))}
    </>
  );
}
