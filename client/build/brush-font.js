// Cuts the 2.7 MB brush font down to the characters that are written with it.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, sep } from "node:path";
import subsetFont from "subset-font";

const FONT = "@fontsource/ma-shan-zheng/files/ma-shan-zheng-chinese-simplified-400-normal.woff2";
const SOURCE = join(import.meta.dirname, "..", "src");
const CACHE = join(SOURCE, "..", "node_modules", ".cache");

// By convention, brush lettering is the `brush` section of a catalogue or a constant named BRUSH_*.
const LETTERING = /^ +brush: \{.*\},$|^( +)brush: \{$[\s\S]*?^\1\}|^const BRUSH_\w+[\s\S]*?;$/gm;

function brushCharacters() {
  const games = JSON.parse(readFileSync(join(SOURCE, "games", "specs.gen.json"), "utf8"));
  const names = games.map(({ name }) => name["zh-CN"]);
  // A first visit ends at a table of the first game. Of any other it shows only the name.
  const behindDoors = ["clubs", "competitions", "matches", "practice", join("rewards", "screens")];
  const otherGames = [...games.slice(1).map(({ id }) => id), "boardgame", "mahjong"];
  const elsewhere = [...otherGames.map((folder) => join("games", folder)), ...behindDoors];
  const isLater = (file) =>
    elsewhere.some((folder) => file.startsWith(folder + sep)) ||
    /(study|practice-names|people.zh-CN)\.tsx?$/.test(file);
  const [first, later] = [[...names], []];
  for (const file of readdirSync(SOURCE, { recursive: true }).filter((name) => /\.tsx?$/.test(name))) {
    for (const lettering of readFileSync(join(SOURCE, file), "utf8").match(LETTERING) ?? []) {
      if (!isLater(file)) first.push(lettering);
      later.push(lettering);
    }
  }
  const [early, all] = [first, later].map((texts) =>
    [...new Set(texts.join("").match(/[\p{Script=Han}\d]/gu))].sort(),
  );
  return { brush: early, "brush-later": all.filter((character) => !early.includes(character)) };
}

/** Writes the subsets where ink/look.css expects them, so that Vite hashes them like any other asset. */
export function brushFont() {
  return {
    name: "brush-font",
    apply: "build",
    async buildStart() {
      const whole = readFileSync(createRequire(import.meta.url).resolve(FONT));
      mkdirSync(CACHE, { recursive: true });
      for (const [name, characters] of Object.entries(brushCharacters())) {
        const subset = await subsetFont(whole, characters.join(""), { targetFormat: "woff2" });
        writeFileSync(join(CACHE, `${name}.woff2`), subset);
      }
    },
  };
}
