// Writes licences.txt, from the installed packages that the build took something from, and for the voices.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const MODULES = join(import.meta.dirname, "..", "node_modules");
const VOICES_LICENCE = join(MODULES, "..", "src", "sound", "clips", "LICENSE");
const PACKAGE = /.*\/node_modules\/((?:@[^/]+\/)?[^./][^/]*)\//;
// In the build without being imported: the font is cut down first, and the bundlers add small helpers.
const UNIMPORTED = ["@fontsource/ma-shan-zheng", "vite", "rolldown"];
// Vite's file goes on to the packages inside Vite itself, which stay there.
const VITES_OWN_PACKAGES = "# Licenses of bundled dependencies";

function notice(name) {
  const folder = join(MODULES, name);
  const read = (file) => readFileSync(join(folder, file), "utf8");
  const { version, license } = JSON.parse(read("package.json"));
  const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one));
  if (!file) throw new Error(`${name} is bundled, but has no licence file`);
  return `== ${name} ${version} (${license}) ==\n\n${read(file).split(VITES_OWN_PACKAGES)[0].trim()}\n`;
}

const voices = () => `== The voices (Apache-2.0) ==\n\n${readFileSync(VOICES_LICENCE, "utf8").trim()}\n`;

export function licences() {
  return {
    name: "licences",
    apply: "build",
    generateBundle(_options, bundle) {
      const modules = Object.values(bundle).flatMap((file) => file.moduleIds ?? []);
      const imported = modules.flatMap((id) => id.replaceAll("\\", "/").match(PACKAGE)?.[1] ?? []);
      const names = [...new Set([...imported, ...UNIMPORTED])].sort();
      const source = [...names.map(notice), voices()].join("\n");
      this.emitFile({ type: "asset", fileName: "licences.txt", source });
    },
  };
}
