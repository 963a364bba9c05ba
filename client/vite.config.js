import { defineConfig } from "vite";
import { brushFont } from "./build/brush-font.js";
import { floorCheck } from "./build/floor-check.js";
import { licences } from "./build/licences.js";
import { precompress } from "./build/precompress.js";

// The oldest browsers that TVs and phones in use still run.
const FLOOR = ["chrome69", "safari14"];

export default defineConfig({
  plugins: [brushFont(), floorCheck(), licences(), precompress()],
  worker: { format: "iife" },
  build: {
    outDir: "../src/kinghall/web/static",
    emptyOutDir: true,
    target: FLOOR,
    cssTarget: FLOOR,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
