// The page by touch and by keyboard, on a phone and in the dark.
import assert from "node:assert/strict";
import { assertAccessible, holdAndDrag, pageTest, swipe, tap } from "./browser.js";
import { button, cell, expectStatus, labelOf, labels, press, seating, start, typeList, useTool } from "./steps.js";

const PHONE = { width: 390, height: 844, touch: true };
const EXAMPLES = ["Example exam", "Example quilt", "Example flight", "Calendar puzzle", "Example test"];

const block = (page, row, column) => cell(page, `Row ${row}, column ${column}`);

pageTest(
  "on a phone a swipe scrolls, a tap pins, and a held finger drags",
  async (page) => {
    await start(page, "Example quilt");
    const before = await labels(page);

    await useTool(page, "Shape", "No block");
    await block(page, 8, 3).scrollIntoViewIfNeeded();
    const top = await page.evaluate(() => scrollY);
    await swipe(block(page, 8, 3), { y: -200 });
    await page.waitForFunction((least) => scrollY > least, top + 100);
    assert.deepEqual(await labels(page), before);

    await useTool(page, "Blocks", "Pin");
    await tap(block(page, 2, 2));
    assert.match(await labelOf(block(page, 2, 2)), /locked/);

    const fabricOf = (label) => label.split(": ")[1];
    await holdAndDrag(block(page, 4, 4), block(page, 5, 4));
    assert.equal(fabricOf((await labels(page))[4 * 11 + 3]), fabricOf(before[3 * 11 + 3]));

    await tap(button(page, "Undo"));
    assert.deepEqual(await labels(page), before);
  },
  PHONE,
);

pageTest("people are locked and swapped by keyboard alone", async (page) => {
  await start(page, "New exam");
  await typeList(page, ["Ann"]);
  await press(page, "Swap");
  const desk = (await seating(page)).Ann;
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const steps = (key, count) => Array(count).fill(key);

  await keys("Tab", "Tab", "Tab");
  await keys(...steps("ArrowDown", "ABCDE".indexOf(desk[0])), ...steps("ArrowRight", desk[1] - 1), "Space");
  await keys(...steps("ArrowDown", 4), desk === "E6" ? "Home" : "End", "Enter");
  assert.equal((await seating(page)).Ann, desk === "E6" ? "E1" : "E6");
  await expectStatus(page, /1 person moved/);

  await keys(...steps("Shift+Tab", 4), "Enter", ...steps("Tab", 4), "Space");
  assert.match(await labelOf(page.locator(":focus")), /Ann.*locked/);
});

for (const [name, screen] of Object.entries({ "wide and light": {}, "narrow and dark": { ...PHONE, dark: true } })) {
  pageTest(
    `every screen is accessible, fits, and has its status in view: ${name}`,
    async (page) => {
      await page.getByRole("link", { name: EXAMPLES[0] }).waitFor();
      await assertAccessible(page);

      for (const example of EXAMPLES) {
        await start(page, example);
        await page.locator("details.card").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
        await assertAccessible(page);

        const { y, height } = await page.getByRole("region", { name: "Status" }).boundingBox();
        assert.ok(y >= 0 && y + height <= page.viewportSize().height + 1, example);
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), example);
        await press(page, "All work");
      }
    },
    screen,
  );
}
