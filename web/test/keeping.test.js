// Work outlasts a visit, goes into a file, and is safe from other tabs.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { chooseFiles, download, dropFiles, pageTest } from "./browser.js";
import { button, cellOf, expectStatus, field, kept, labels, press, seating, start, storedText } from "./steps.js";

const workNames = (page) => page.getByRole("region", { name: "Your work" }).getByRole("link").allInnerTexts();

pageTest("work is saved to a file, deleted, and opened again with its earlier answers", async (page) => {
  await start(page, "Example quilt");
  await press(page, "Another answer");
  await field(page, "Name of this work").fill("Cot quilt");
  const before = await labels(page);
  const { name, bytes } = await download(button(page, "Save to a file"));
  await kept(page);

  await press(page, "All work");
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Delete Cot quilt");
  await page.getByRole("region", { name: "Your work" }).waitFor({ state: "detached" });

  await dropFiles(page.getByRole("heading", { name: "gridwright" }), { [name]: bytes });
  assert.deepEqual(await labels(page), before);
  await page.getByText("Earlier answers (1)").waitFor();
  assert.match(await storedText(page), /Cot quilt/);
});

pageTest(
  "a file that is damaged or too new is refused, and a plan that was tampered with is not trusted",
  async (page) => {
    await start(page, "Example quilt");
    const work = JSON.parse((await download(button(page, "Save to a file"))).bytes);
    await press(page, "All work");
    const open = (content) => chooseFiles(page.locator(".welcome [type=file]"), { "mine.json": content });

    const faults = {
      "is not saved work, or is cut short": JSON.stringify(work).slice(0, 99),
      "is not work that gridwright saved": "[1]",
      "was saved by a later gridwright": JSON.stringify({ ...work, version: 3 }),
      "is damaged, at job.drawing": JSON.stringify({
        ...work,
        job: { ...work.job, drawing: { ...work.job.drawing, rows: 99 } },
      }),
    };
    for (const [cause, content] of Object.entries(faults)) {
      await open(content);
      await page.getByText(`mine.json ${cause}`).waitFor();
    }

    work.plan[0][1] = work.plan[0][0];
    await open(JSON.stringify(work));
    await expectStatus(page, /^A rule is broken/);
  },
);

pageTest("work of each kind in format version 2 opens, with the plan that it had", async (page) => {
  const works = JSON.parse(readFileSync(new URL("work-version-2.json", import.meta.url)));
  assert.equal(works.length, 5);

  for (const { work, shown } of works) {
    await chooseFiles(page.locator(".welcome [type=file]"), { "mine.json": JSON.stringify(work) });
    await expectStatus(page, /very rule is kept/);
    assert.deepEqual(await labels(page), shown);
    await press(page, "All work");
  }
});

pageTest(
  "a second tab follows the first, and tabs with different work leave each other alone",
  async (one, { openTab }) => {
    await start(one, "Example exam");
    await field(one, "Name, row 1").fill("First edit");
    await kept(one);

    const other = await openTab();
    await start(other, "Example quilt");
    await press(other, "Another answer");
    await kept(other);
    await press(other, "All work");
    await other.getByRole("region", { name: "Your work" }).getByRole("link", { name: "Example exam" }).click();
    await field(other, "Name, row 2").fill("Second edit");
    await kept(other);

    await one.bringToFront();
    await cellOf(one, "Second edit").waitFor();
    assert.deepEqual(await seating(one), await seating(other));
    assert.ok((await seating(one))["First edit"]);

    await press(one, "All work");
    await one.getByRole("region", { name: "Your work" }).waitFor();
    assert.deepEqual((await workNames(one)).sort(), ["Example exam", "Example quilt"]);
  },
);

pageTest("two tabs that change the same work at once both keep their change", async (one, { openTab }) => {
  await start(one, "Example exam");
  await field(one, "Name of this work").fill("Shared");
  await kept(one);

  // This tab hears nothing from the other, as when it is asleep.
  const other = await openTab();
  await other.addInitScript(() => {
    BroadcastChannel.prototype.addEventListener = () => {};
    addEventListener("focus", (event) => event.stopImmediatePropagation());
  });
  await other.reload();
  await start(other, "Shared");

  await field(one, "Name, row 1").fill("From one");
  await kept(one);
  await field(other, "Name, row 1").fill("From the other");
  await other.getByText("you are now working on a copy").waitFor();
  await kept(other);

  for (const [tab, name] of [
    [one, "From one"],
    [other, "From the other"],
  ]) {
    await tab.reload();
    assert.ok((await seating(tab))[name], name);
  }
  await press(one, "All work");
  await one.getByRole("region", { name: "Your work" }).waitFor();
  assert.deepEqual((await workNames(one)).sort(), ["Shared", "Shared (copy)"]);
});

pageTest("a browser that will keep nothing says so, and the work goes on", async (page) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.reload();
  await start(page, "Example exam");
  await field(page, "Name, row 1").fill("Unkept");

  await page.getByText("This browser cannot keep it").waitFor();
  assert.match(String((await download(button(page, "Save to a file"))).bytes), /Unkept/);
});

pageTest("work is kept though promises are held back, as they are while Firefox prints", async (page) => {
  await start(page, "Example exam");
  await page.evaluate(() => {
    window.Promise = class extends Promise {
      constructor(begin) {
        super((resolve, reject) => begin((value) => setTimeout(resolve, 0, value), reject));
      }
    };
  });

  await field(page, "Name of this work").fill("Held back");
  await page.locator(".kept.saved, .kept.failed").waitFor({ state: "attached" });
  assert.equal(await page.locator(".kept").textContent(), "Kept in this browser");
  assert.match(await storedText(page), /Held back/);
});

pageTest("a browser that cannot start the library says so", async (page) => {
  await page.addInitScript(() => {
    WebAssembly.instantiate = () => Promise.reject(new RangeError("out of memory"));
  });
  await page.reload();
  await page.getByText("gridwright could not start (out of memory)").waitFor();
});
