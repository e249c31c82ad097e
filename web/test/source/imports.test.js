// No module of the page needs, through others, itself. The order of the folders is in eslint.config.js.
import { buildSync } from "esbuild";
import assert from "node:assert/strict";
import { test } from "node:test";

test("no modules import each other in a ring", () => {
  const entryPoints = ["src/main.tsx", "src/engine/worker.ts"];
  const settings = { entryPoints, bundle: true, packages: "external", metafile: true, write: false, outdir: "unused" };
  const { inputs } = buildSync(settings).metafile;
  const cleared = new Set();

  function visit(module, trail) {
    assert.ok(!trail.includes(module), [...trail, module].join(" imports "));
    if (cleared.has(module)) return;

    for (const { path, external } of inputs[module].imports) if (!external) visit(path, [...trail, module]);
    cleared.add(module);
  }

  for (const entry of entryPoints) visit(entry, []);
  assert.equal(cleared.size, Object.keys(inputs).length);
});
