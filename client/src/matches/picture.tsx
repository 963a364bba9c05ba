import { useState } from "preact/hooks";
import { saveFile } from "../browser/save";
import { Dialog } from "../ink/dialog";
import type { Match } from "../net/wire.gen";
import { signed } from "../text/numbers";
import { words as hallWords } from "../text/words";
import { Chip } from "./controls";
import { nameOf, seated, termsOf } from "./terms";
import { words } from "./words";

const [WIDTH, MARGIN, HEAD, ROW] = [900, 50, 250, 56];

function paint(match: Match): HTMLCanvasElement {
  const t = words();
  const height = HEAD + ROW * (match.sheet.length + 2) + 90;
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
  const players = seated(match);
  const column = (WIDTH - 2 * MARGIN - 90) / players.length;
  const row = (index: number, label: string, cells: (string | number)[], font: string) => {
    const y = HEAD + ROW * index;
    write(label, "26px", "wash", y, MARGIN + 45, 90);
    cells.forEach((cell, seat) => {
      const colour = typeof cell === "number" && cell > 0 ? "cinnabar" : "ink";
      write(
        typeof cell === "number" ? signed(cell) : cell,
        font,
        colour,
        y,
        MARGIN + 90 + column * (seat + 0.5),
        column - 12,
      );
    });
    fill("mount", MARGIN, y + 18, WIDTH - 2 * MARGIN, 2);
  };
  fill("mount", 0, 0, WIDTH, height);
  fill("silk", 16, 16, WIDTH - 32, height - 32);
  pen.textAlign = "center";
  write(`${hallWords().brush.hall} · ${nameOf(match)}`, "64px Brush,", "ink", 115);
  write(termsOf(match) + (match.dissolved ? ` · ${t.dissolved}` : ""), "26px", "wash", 170);
  row(
    0,
    t.hand,
    players.map(({ name }) => name),
    "bold 30px",
  );
  for (const [hand, nets] of match.sheet.entries()) row(hand + 1, String(hand + 1), nets, "30px");
  row(
    match.sheet.length + 1,
    t.total,
    players.map(({ score }) => score),
    "bold 40px",
  );
  write(new Date().toLocaleDateString(document.documentElement.lang), "24px", "wash", height - 60);
  return canvas;
}

/** An image, because WeChat downloads nothing but saves whatever is pressed and held. */
export function PictureSheet({ match, onClose }: { match: Match; onClose(): void }) {
  const t = words();
  const [canvas] = useState(() => paint(match));
  const [picture] = useState(() => canvas.toDataURL("image/png"));
  const save = () => canvas.toBlob((png) => png && saveFile(`kinghall-${match.code || match.kind}.png`, png));
  return (
    <Dialog title={t.brush.save} kind="match-dialog" onClose={onClose}>
      <img class="score-picture" src={picture} alt={t.picture} />
      <p class="note">{t.pictureNote}</p>
      <Chip onPress={save}>{t.download}</Chip>
    </Dialog>
  );
}
