// The steps that a user takes on this page, and what they can then see.
import { strFromU8, unzipSync } from "fflate";
import assert from "node:assert/strict";
import { download, dropFiles } from "./browser.js";

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const press = (scope, name) => button(scope, name).click();
export const field = (scope, label) => scope.getByLabel(label, { exact: true });
export const menu = (scope, name) => scope.getByRole("combobox", { name, exact: true });
export const choose = (scope, name, label) => menu(scope, name).selectOption({ label });
export const unfold = (page, title) => page.locator("summary", { hasText: title }).click();

/** The cell whose label starts so: a desk's name, or "Row 2, column 3". */
export const cell = (scope, name) => scope.locator(`.board [role=gridcell][title^="${name}:"]`);
export const cellOf = (page, person) => page.locator(`.board [role=gridcell][title*=": ${person}"]`);
export const heading = (page, name) => page.locator(`.board .heading[aria-label="${name}"]`);

export const pupils = (count) => Array.from({ length: count }, (_, i) => `Pupil ${String(i + 1).padStart(3, "0")}`);

/** What the status bar says, once the library has answered. */
export async function status(page) {
  await page.locator(".status:not([data-state=working])").waitFor();
  const text = await page.locator(".said [role=status]").innerText();

  assert.doesNotMatch(text, /--[a-z]|\.csv|\.txt|undefined/);
  return text.replace(/\s+/g, " ");
}

export async function expectStatus(page, pattern) {
  assert.match(await status(page), pattern);
}

export async function toneOf(page) {
  await status(page);
  return (await page.locator(".status").getAttribute("class")).replace("status ", "");
}

export async function start(scope, name) {
  const link = scope.getByRole("link", { name, exact: true });
  await link.click();
  await status(link.page());
}

export async function kept(page) {
  await status(page);
  await page.locator(".kept.saved").waitFor({ state: "attached" });
}

export async function reload(page) {
  await kept(page);
  await page.reload();
  await status(page);
}

/** Firefox reports a finished number only if it was really typed. */
export async function setNumber(scope, label, value) {
  const input = field(scope, label);
  await input.press("ControlOrMeta+a");
  await input.pressSequentially(String(value));
  await input.press("Enter");
}

export async function useTool(page, group, name) {
  await press(page.getByRole("group", { name: "What to work on" }), group);
  await press(page.getByRole("group", { name: "Tools" }), name);
}

export async function typeList(page, lines) {
  await page.locator(".paste textarea").fill(lines.join("\n"));
  await page.locator(".paste .primary").click();
  await page.locator(".paste").waitFor({ state: "detached" });
}

/** Waits until the list shows `awaited`, which only the new file has. */
export async function dropList(page, files, awaited) {
  await dropFiles(page.locator(".top"), files);
  await page.waitForFunction(
    (text) => [...document.querySelectorAll("td input")].some(({ value }) => value === text),
    awaited,
  );
}

/** The grid shows an edit only once its answer has come, so each way of reading it waits for that. */
export async function labelOf(element) {
  await status(element.page());
  return element.getAttribute("title");
}

/** Every cell's label, in order. */
export async function labels(page) {
  await status(page);
  const all = await page.locator(".board .cell").evaluateAll((cells) => cells.map(({ title }) => title));
  return all.map((label) => label.replace(/, (changed|locked|breaks a rule)/g, ""));
}

/** By each person's name: their place's name, with their room's if there are several. */
export async function seating(page) {
  await status(page);
  const entries = await page.locator(".board .cell.filled").evaluateAll((cells) =>
    cells.map((one) => {
      const room = one.closest(".frame").parentElement.querySelector(".caption")?.textContent;
      const place = one.querySelector(".corner").textContent;
      return [one.querySelector(".text").textContent, room ? `${room}, ${place}` : place];
    }),
  );
  return Object.fromEntries(entries);
}

export const movers = (before, after) =>
  Object.keys(after).filter((name) => name in before && before[name] !== after[name]);

export async function downloaded(page, choice) {
  await status(page);
  await press(page, "Download");
  return (await download(button(page, choice))).bytes;
}

export const csvOf = async (page) => String(await downloaded(page, "Spreadsheet (CSV)"));

export async function commandFiles(page) {
  const files = unzipSync(await downloaded(page, "Command files (zip)"));
  return Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, strFromU8(bytes)]));
}

/** All that the browser holds for the page, as text. */
export async function storedText(page) {
  await kept(page);
  return page.evaluate(async () => {
    const settled = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await settled(indexedDB.open("gridwright"));
    const works = await settled(database.transaction("works").objectStore("works").getAll());
    return JSON.stringify([works, { ...localStorage }, { ...sessionStorage }]);
  });
}
