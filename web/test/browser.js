// What the tests share: the built page, open from disk in each browser, and the things that a user can do to any page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chosenBrowsers, newContext } from "./support/browsers.js";
import { HANG_MS, liftTimeLimits } from "./support/clock.js";
import { countPrintCalls } from "./support/printing.js";

export { assertAccessible } from "./support/accessibility.js";
export { runOutOfTime } from "./support/clock.js";
export { holdAndDrag, mouseDrag, swipe, tap } from "./support/gestures.js";
export { runCommand, workbook, workbookOfSheets } from "./support/native.js";
export { printedPages, printRequested } from "./support/printing.js";
export { chooseFiles, download, dropFiles, paste } from "./support/transfers.js";

const PAGE_URL = pathToFileURL(`${process.env.BUILD}/web/index.html`).href;
const LOCAL_URL = /^(file|blob|data):/;

/**
 * Runs the steps once in each browser, with storage of their own. An uncaught error, a request to the network, or
 * anything that the page's Content-Security-Policy refuses fails the test.
 *
 * The steps get a tab, and two functions that give another with the same storage: openTab() opens it beside the first,
 * and revisit(tab) closes that tab beforehand.
 */
export function pageTest(name, steps, { width = 1280, height = 900, dark = false, touch = false } = {}) {
  for (const browser of chosenBrowsers) {
    test(`${name} (${browser})`, async (t) => {
      const context = await newContext(browser, { viewport: { width, height }, dark, touch });
      t.after(() => context.close());
      context.setDefaultTimeout(HANG_MS);

      await runSteps(steps, context);
    });
  }
}

async function runSteps(steps, context) {
  const faults = await watchForFaults(context);
  await context.addInitScript(countPrintCalls);
  await context.addInitScript(liftTimeLimits);

  async function openTab() {
    const page = await context.newPage();
    await page.goto(PAGE_URL);
    return page;
  }

  async function revisit(page) {
    await page.close();
    return openTab();
  }

  // A fault in the page is the likely cause of a step that failed, so the report has both.
  try {
    await steps(await openTab(), { openTab, revisit });
  } catch (error) {
    if (faults.length === 0) throw error;
    throw new Error(`The page had faults:\n${faults.join("\n")}`, { cause: error });
  }

  assert.deepEqual(faults, []);
}

/** Gives a list that grows as things go wrong in any tab. */
async function watchForFaults(context) {
  const faults = [];

  context.on("weberror", (fault) => faults.push(String(fault.error())));
  context.on("request", (request) => {
    if (!LOCAL_URL.test(request.url())) faults.push(`A request for ${request.url()}`);
  });

  // A request that the policy stops never reaches the listener above.
  await context.addInitScript(() => {
    addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) => {
      throw new Error(`${effectiveDirective} refused ${blockedURI}`);
    });
  });

  return faults;
}
