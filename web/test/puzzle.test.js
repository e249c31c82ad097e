// A puzzler's jobs.
import assert from "node:assert/strict";
import { assertAccessible, mouseDrag, pageTest, printedPages, runCommand, runOutOfTime } from "./browser.js";
import { button, cell, choose, commandFiles, expectStatus, field, labelOf, labels, press, reload } from "./steps.js";
import { setNumber, start, unfold } from "./steps.js";

const QUICK_COUNT_SECONDS = 3;

const count = (page) => page.getByRole("region", { name: "The count" });
const counted = (page, text) => count(page).getByText(text).waitFor();

pageTest("the tilings of a rectangle are counted, and stepped through", async (page) => {
  await start(page, "New puzzle");
  await setNumber(page, "Rows", 2);
  await setNumber(page, "Columns", 4);
  await press(page, "Add domino");
  await counted(page, "One of 5 tilings.");

  const seen = new Set();
  for (let place = 1; place <= 5; place++) {
    await press(page, "Next tiling");
    await counted(page, `Tiling ${place} of 5.`);
    await expectStatus(page, /^4 pieces cover all 8 cells/);
    seen.add(await page.locator(".board .cell").evaluateAll((cells) => cells.map(({ className }) => className).join()));
  }
  assert.equal(seen.size, 5);
  assert.ok(await button(page, "Next tiling").isDisabled());

  const last = await labels(page);
  await reload(page);
  assert.deepEqual(await labels(page), last);
  await counted(page, "Tiling 5 of 5.");
  await assertAccessible(page);
});

pageTest("a locked pentomino stays, and narrows the count", async (page) => {
  await start(page, "Pentominoes");
  await counted(page, "One of 65 tilings.");
  await field(page, "Count turns and flips of a tiling as one").uncheck();
  await counted(page, "One of 520 tilings.");

  const corner = cell(page, "Row 1, column 1");
  const piece = (await labelOf(corner)).split(": ")[1];
  await corner.click();
  await counted(page, "with these locks");
  await press(page, "Another answer");
  assert.equal((await labels(page))[0], `Row 1, column 1: ${piece}`);

  // On opening, the whole tiling is checked against the whole set.
  await reload(page);
  await expectStatus(page, /^12 pieces cover all 60 cells\. Every rule is kept/);
});

pageTest("a drawn piece tiles, and advice mends a region that it cannot", async (page) => {
  await start(page, "New puzzle");
  await setNumber(page, "Rows", 3);
  await setNumber(page, "Columns", 4);
  await unfold(page, "Draw your own");
  const sketch = page.getByRole("grid", { name: "Your own piece" });
  await mouseDrag(sketch.getByTitle("Row 2, column 2:"), sketch.getByTitle("Row 2, column 4:"));
  await press(page, "Add this piece");
  await expectStatus(page, /^4 pieces cover all 12 cells/);
  assert.equal(JSON.parse(runCommand(await commandFiles(page), "json")).pieces[0].name, "own1");

  await setNumber(page, "Rows", 4);
  await expectStatus(page, /^It cannot be done/);
  await press(page, "Cover as much as can be");
  await expectStatus(page, /^5 pieces cover 15 of 16 cells, the most that can be covered/);
  await press(page, "Undo");
  await press(page, "Add 1 single square");
  await expectStatus(page, /^6 pieces cover all 16 cells/);
});

pageTest("the calendar puzzle shows and prints its date", async (page) => {
  await start(page, "Calendar puzzle");
  await choose(page, "Month", "Oct");
  await choose(page, "Day", "6");
  await counted(page, "One of 7 tilings.");

  assert.deepEqual(
    (await labels(page)).filter((label) => label.endsWith("showing")),
    ["Oct: left showing", "6: left showing"],
  );
  assert.match((await printedPages(page)).join(""), /Valid[^]*Oct/);
});

pageTest("Stop leaves no count, and no tiling, of an earlier job on show", async (page) => {
  await start(page, "Pentominoes");
  await counted(page, "One of 65 tilings.");
  await runOutOfTime(page, QUICK_COUNT_SECONDS);
  await field(page, "How many of pentominoes").fill("any");
  await setNumber(page, "Rows", 14);
  await setNumber(page, "Columns", 16);
  await expectStatus(page, /^44 pieces cover all 220 cells/);
  await counted(page, "They could not be counted at once.");
  await press(page, "Count them all");
  await press(page, "Stop counting");
  await counted(page, "The count was stopped, with no answer.");
  assert.doesNotMatch(await count(page).innerText(), /\d/);

  // The 369 pieces would all but fill this region, so the search goes on until it is stopped.
  await press(page, "Remove pentominoes");
  await setNumber(page, "Rows", 54);
  await setNumber(page, "Columns", 55);
  await unfold(page, "Pieces of 8 cells");
  await choose(page, "Aim", "Cover as much as can be");
  await press(page, "All 369 octominoes");
  await press(page, "Stop");
  await expectStatus(page, /^Stopped, with no answer/);
  assert.equal(await page.locator(".board .cell.filled").count(), 0);
  assert.ok(await button(page, "Print").isDisabled());
});
