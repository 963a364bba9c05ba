import { useState } from "preact/hooks";
import { saveFile } from "../browser/save";
import { Dialog } from "../ink/dialog";
import { sign } from "../net/sign";
import { signed } from "../text/numbers";
import { hallName } from "../text/words";
import { Chip } from "./controls";
import { words } from "./words";

const [WIDTH, MARGIN, HEAD, ROW] = [900, 50, 250, 56];

/** A row's first cell is its label. A number is points, and is shown with its sign. */
export interface ScoreCard {
  file: string;
  title: string;
  /** It is the hall's own words, which the brush font has. */
  isBrushed?: boolean;
  note: string;
  heads: string[];
  rows: (string | number)[][];
  total?: (string | number)[];
}

function paint({ title, isBrushed, note, heads, rows, total }: ScoreCard): HTMLCanvasElement {
  const height = HEAD + ROW * (rows.length + (total ? 2 : 1)) + 90;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const style = getComputedStyle(document.documentElement);
  const look = (name: string) => style.getPropertyValue(`--${name}`).trim();
  const fill = (colour: string, x: number, y: number, width: number, depth: number) => {
    pen.fillStyle = look(colour);
    pen.fillRect(x, y, width, depth);
  };
  const write = (
    text: string,
    font: string,
    colour: string,
    y: number,
    x = WIDTH / 2,
    room = WIDTH - 2 * MARGIN,
  ) => {
    pen.font = `${font} ${look("serif")}`;
    pen.fillStyle = look(colour);
    pen.fillText(text, x, y, room);
  };
  const column = (WIDTH - 2 * MARGIN - 90) / (heads.length - 1);
  const row = (index: number, [label, ...cells]: (string | number)[], font: string) => {
    const y = HEAD + ROW * index;
    write(String(label), "26px", "wash", y, MARGIN + 45, 90);
    cells.forEach((cell, at) => {
      const colour = typeof cell === "number" && cell > 0 ? "cinnabar" : "ink";
      const text = typeof cell === "number" ? signed(cell) : cell;
      write(text, font, colour, y, MARGIN + 90 + column * (at + 0.5), column - 12);
    });
    fill("mount", MARGIN, y + 18, WIDTH - 2 * MARGIN, 2);
  };
  fill("mount", 0, 0, WIDTH, height);
  fill("silk", 16, 16, WIDTH - 32, height - 32);
  pen.textAlign = "center";
  write(title, isBrushed ? "64px Brush," : "bold 56px", "ink", 115);
  write(note, "26px", "wash", 170);
  row(0, heads, "bold 30px");
  for (const [index, cells] of rows.entries()) row(index + 1, cells, "30px");
  if (total) row(rows.length + 1, total, "bold 40px");
  const today = new Date().toLocaleDateString(document.documentElement.lang);
  write([sign.value.emblem, hallName(), "·", today].join(" "), "24px", "wash", height - 60);
  return canvas;
}

/** An image, because WeChat downloads nothing but saves whatever is pressed and held. */
export function PictureSheet({ card, onClose }: { card: ScoreCard; onClose(): void }) {
  const t = words();
  const [canvas] = useState(() => paint(card));
  const [picture] = useState(() => canvas.toDataURL("image/png"));
  const save = () => canvas.toBlob((png) => png && saveFile(`kinghall-${card.file}.png`, png));
  return (
    <Dialog title={t.brush.save} kind="match-dialog" onClose={onClose}>
      <img class="score-picture" src={picture} alt={t.picture} />
      <p class="note">{t.pictureNote}</p>
      <Chip onPress={save}>{t.download}</Chip>
    </Dialog>
  );
}
