// Checks the page, as it stands, with axe-core.
import axe from "axe-core";
import assert from "node:assert/strict";

const MOST_NODES_TOLD = 3;
const FAILING_IMPACTS = ["serious", "critical"];

function describe({ id, help, nodes }) {
  const places = nodes
    .slice(0, MOST_NODES_TOLD)
    .map(({ target, failureSummary }) => `  at ${target.join(" ")}\n  ${failureSummary}`);
  return [`${id}: ${help}`, ...places].join("\n");
}

export async function assertAccessible(page) {
  // The page's Content-Security-Policy allows inline scripts. Preloading would make requests, which it forbids.
  const isLoaded = await page.evaluate(() => "axe" in window);
  if (!isLoaded) await page.addScriptTag({ content: axe.source });

  const violations = await page.evaluate(async () => {
    const results = await window.axe.run({ preload: false, resultTypes: ["violations"] });
    return results.violations;
  });

  const failures = violations.filter(({ impact }) => FAILING_IMPACTS.includes(impact));
  if (failures.length > 0) assert.fail(failures.map(describe).join("\n\n"));
}
