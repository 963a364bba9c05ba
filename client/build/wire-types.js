// Usage: node wire-types.js PLAN, where PLAN is a JSON file of {output path: JSON Schema}.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { compile } from "json-schema-to-typescript";

const OPTIONS = {
  additionalProperties: false,
  bannerComment: "// Written by `python3 run.py types` from the server's own types.",
  format: false,
  maxItems: 5, // a longer limit is a plain array, and not a union of tuples
};

/** The compiler knows tuples only in their older spelling. */
function withOlderTuples(_key, node) {
  if (!node?.prefixItems) return node;
  const { prefixItems, ...rest } = node;
  return { ...rest, items: prefixItems, additionalItems: false };
}

const plan = JSON.parse(readFileSync(process.argv[2], "utf8"), withOlderTuples);
for (const [path, schema] of Object.entries(plan)) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, await compile(schema, "Everything", OPTIONS));
}
