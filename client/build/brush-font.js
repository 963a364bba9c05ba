// Cuts the 2.7 MB brush font down to the characters that are written with it.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import subsetFont from "subset-font";

const FONT = "@fontsource/ma-shan-zheng/files/ma-shan-zheng-chinese-simplified-400-normal.woff2";
const SOURCE = join(import.meta.dirname, "..", "src");

// By convention, brush lettering is the `brush` section of a catalogue or a constant named BRUSH_*.
const LETTERING = /^ {2}brush: \{[\s\S]*?^ {2}\}|^const BRUSH_\w+[\s\S]*?;$/gm;

function brushCharacters() {
  const files = readdirSync(SOURCE, { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  const lettering = files.flatMap((name) => readFileSync(join(SOURCE, name), "utf8").match(LETTERING) ?? []);
  return [...new Set(lettering.join("").match(/\p{Script=Han}/gu))].sort().join("");
}

export function brushFont() {
  return {
    name: "brush-font",
    apply: "build",
    enforce: "pre",
    async transform(css, id) {
      if (!id.endsWith(".css") || !css.includes("brush.woff2")) return null;
      const whole = readFileSync(createRequire(import.meta.url).resolve(FONT));
      const source = await subsetFont(whole, brushCharacters(), { targetFormat: "woff2" });
      const reference = this.emitFile({ type: "asset", name: "brush.woff2", source });
      return css
        .replace("brush.woff2", `data:,brush-font`)
        .replace("data:,brush-font", `/${this.getFileName(reference)}`);
    },
  };
}
