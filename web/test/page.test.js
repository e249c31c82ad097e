// Tries each starting point, and compares the page's answers with the native program's.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { assertSameAsNative, cell, chooseFile, downloaded, pageTest, press, status, workbook } from "./browser.js";

for (const start of ["Exam hall", "Quilt or tile mix", "Flight or coach", "Tiling puzzle", "Check my contest answer"]) {
  pageTest(`${start} is solved as the command solves it, and fits a phone`, async (page) => {
    await press(page, start);
    assert.match(await status(page), /every rule is kept/);
    await assertSameAsNative(page);
    if (await page.isVisible("#another")) {
      const first = await page.textContent("#text");
      await press(page, "Another answer");
      await assertSameAsNative(page);
      assert.notEqual(await page.textContent("#text"), first);
    }
    assert.equal(String((await downloaded(page, "png")).subarray(1, 4)), "PNG");
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }, 360);
}

pageTest("pins that are dragged together are impossible, and marked", async (page) => {
  await press(page, "Pin A");
  await cell(page, 1, 1).hover();
  await page.mouse.down();
  await cell(page, 1, 2).hover();
  await page.mouse.up();
  assert.match(await status(page), /It cannot be done: two pins clash/);
  assert.equal(await page.locator(".fault").count(), 2);
});

pageTest("the keyboard draws, and the work outlives a reload", async (page) => {
  await cell(page, 1, 1).focus();
  for (const key of ["ArrowDown", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await page.reload();
  assert.equal(await cell(page, 2, 2).getAttribute("aria-label"), "Row 2, column 2: No desk");
});

pageTest("work that the first release kept still opens", async (page) => {
  await page.evaluate((work) => localStorage.setItem("gridwright", work), readFileSync("test/work-version-1.json", "utf8"));
  await page.reload();
  await assertSameAsNative(page);
  assert.match(await page.textContent("#text"), /^\w+ +rose +\.\n/);
});

pageTest("a bad file is explained, a workbook is read, and names stay text", async (page) => {
  await chooseFile(page, "old.xls", Buffer.from("d0cf11e0a1b11ae1", "hex"));
  await page.getByText(/save it as .xlsx or CSV/).waitFor();
  await chooseFile(page, "class.xlsx", workbook([["name"], ["&lt;b>Zoë&lt;/b>"]]));
  await page.getByText("Using class.xlsx").waitFor();
  await assertSameAsNative(page);
  assert.match(await page.textContent("#text"), /<b>Zoë<\/b>/);
  await press(page, "Print");
  await page.frameLocator("iframe").getByText("Find your seat").waitFor({ state: "attached" });
  assert.equal(await page.locator("b").count() + await page.frameLocator("iframe").locator("b").count(), 0);
});

pageTest("Stop ends a long count, and the next job runs", async (page) => {
  await press(page, "Tiling puzzle");
  await page.getByLabel("Quantity of piece 1").fill("any");
  for (const side of ["Rows", "Columns"]) await page.getByLabel(side, { exact: true }).fill("28");
  await page.getByLabel("Count all the tilings").check();
  await press(page, "Stop");
  assert.match(await page.textContent("#status"), /^Stopped/);
  await press(page, "Quilt or tile mix");
  assert.match(await status(page), /every rule is kept/);
});
