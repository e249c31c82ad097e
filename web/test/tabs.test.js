// No tab, and no page that cannot read it, loses saved work.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { cell, pageTest, press, status } from "./browser.js";

const VERSION_1 = readFileSync("test/work-version-1.json", "utf8");

const classList = (page) => page.getByRole("textbox", { name: "Class list", exact: true });
const stored = (page, key) => page.evaluate((name) => localStorage.getItem(name), key);
const store = (page, key, text) => page.evaluate((pair) => localStorage.setItem(...pair), [key, text]);
const copies = (page) => page.getByRole("button", { name: "Bring it back" });

/** A tab hears of another's edit a moment later. */
const showsList = (page, text) => page.waitForFunction((wanted) => document.querySelector("textarea").value === wanted, text);

/** Leaves less room than the smallest copy needs. */
const fillStorage = (page) => page.evaluate(() => {
  for (let size = 2 ** 23, filler = ""; size >= 1; size /= 2) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(size));
      filler = localStorage.getItem("filler");
    } catch {
      // Too much; half of it may fit.
    }
  }
});

pageTest("clicks in a second tab leave the first tab's work, and its starting point", async (first, openTab) => {
  const second = await openTab();
  await classList(first).fill("name\nAda");
  await press(second, "Quilt or tile mix");
  await cell(second, 2, 2).click();
  await status(second);

  await first.reload();
  assert.equal(await classList(first).inputValue(), "name\nAda");
  await press(first, "Quilt or tile mix");
  assert.equal(await cell(first, 2, 2).getAttribute("aria-label"), "Row 2, column 2: No block");
  assert.equal(await copies(first).count(), 0);
});

pageTest("a second tab follows the first, and adds to its work", async (first, openTab) => {
  const second = await openTab();
  for (const list of ["name\nAda", "name\nAda\nBram"]) {
    await classList(first).fill(list);
    await showsList(second, list);
  }
  assert.equal(await copies(second).count(), 0);

  await cell(second, 2, 2).click();
  await first.getByLabel("Row 2, column 2: No desk").waitFor();
  await first.reload();
  assert.equal(await classList(first).inputValue(), "name\nAda\nBram");
});

pageTest("two classes in two tabs are both there once the tabs are closed", async (first, openTab) => {
  await classList(first).fill("name\nAda");
  await first.reload();
  const second = await openTab();
  for (const list of ["name\nB", "name\nBram"]) await classList(second).fill(list);
  await showsList(first, "name\nBram");
  await first.close();
  await second.close();

  const later = await openTab();
  for (const list of ["name\nAda", "name\nBram"]) {
    await copies(later).click();
    await later.reload();
    assert.equal(await classList(later).inputValue(), list);
  }

  later.once("dialog", (dialog) => dialog.accept());
  await press(later, "Delete it");
  assert.equal(await copies(later).count(), 0);
  assert.doesNotMatch(await later.evaluate(() => JSON.stringify(localStorage)), /Ada/);
});

pageTest("starting again in one tab leaves the other's work as a copy", async (first, openTab) => {
  await classList(first).fill("name\nAda");
  await press(first, "Tiling puzzle");
  const second = await openTab();
  await press(second, "Exam hall");
  second.once("dialog", (dialog) => dialog.accept());
  await press(second, "Start again from the example");

  await copies(second).click();
  assert.equal(await classList(second).inputValue(), "name\nAda");
});

pageTest("a tab that missed a change keeps both versions", async (page) => {
  await press(page, "Quilt or tile mix");
  await store(page, "gridwright", VERSION_1); // a tab gets no event for its own write
  await cell(page, 5, 5).click();
  assert.equal(await stored(page, "gridwright"), VERSION_1);
  assert.equal(await page.getByLabel("Name of colour 1").inputValue(), "rose");

  await copies(page).click();
  assert.equal(await cell(page, 5, 5).getAttribute("aria-label"), "Row 5, column 5: No block");
});

pageTest("a copy that the browser has no room for stays in its tab, with a warning", async (first, openTab) => {
  await classList(first).fill("name\nAda");
  await fillStorage(first);
  const second = await openTab();
  await classList(second).fill("name\nMei");

  await first.getByText("no room for it").waitFor();
  await copies(first).click();
  assert.equal(await classList(first).inputValue(), "name\nAda");
});

pageTest("version 1 work stays whole while a tab that was already open works elsewhere", async (first, openTab) => {
  const second = await openTab();
  await store(first, "gridwright", VERSION_1);
  await second.waitForFunction((work) => localStorage.getItem("gridwright") === work, VERSION_1);
  await cell(second, 1, 1).click();
  assert.deepEqual(JSON.parse(await stored(second, "gridwright")).sheets.quilt, JSON.parse(VERSION_1).sheets.quilt);
});

pageTest("each piece of work that the page cannot read is set aside", async (page) => {
  const unread = { "gridwright-unread": '{"version":2}', "gridwright-unread-2": '{"version":1,"start":"exam"}' };
  for (const text of Object.values(unread)) {
    await store(page, "gridwright", text);
    await cell(page, 1, 1).click();
  }
  for (const [key, text] of Object.entries(unread)) assert.equal(await stored(page, key), text);
});

pageTest("unreadable work stays where it is if there is no room to set it aside", async (page) => {
  const later = JSON.stringify({ version: 2, notes: "x".repeat(5000) });
  await store(page, "gridwright", later);
  await fillStorage(page);
  await page.reload();
  await cell(page, 1, 1).click();

  await page.getByText("cannot keep your work").waitFor();
  assert.equal(await stored(page, "gridwright"), later);
});
