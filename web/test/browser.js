// What the tests share: Chromium with the built page open from disk, and the steps that a user takes on it.
import { unzipSync } from "fflate";
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const build = process.env.BUILD;
const scratch = mkdtempSync(`${tmpdir()}/gridwright-`);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** Each test has storage of its own. Its steps get a tab, and a function that opens another. */
export function pageTest(name, steps, width = 1280) {
  test(name, async (t) => {
    const context = await browser.newContext({ viewport: { width, height: 900 } });
    t.after(() => context.close());

    const faults = [];
    async function openTab() {
      const page = await context.newPage();
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
      await page.goto(`file://${build}/web/index.html`);
      return page;
    }

    await steps(await openTab(), openTab);
    assert.deepEqual(faults, []);
  });
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const cell = (page, row, column) => page.getByLabel(`Row ${row}, column ${column}:`);

export async function chooseFile(page, name, buffer) {
  await page.setInputFiles("[type=file]", { name, mimeType: "application/octet-stream", buffer });
  await page.getByText(`Using ${name}`).waitFor();
}

/** An .xlsx file, whose third column is styled as dates. Its text is XML. */
export function workbook(rows) {
  const script = "import json, samples, sys; sys.stdout.buffer.write(samples.workbook(json.load(sys.stdin)))";
  return execFileSync("python3", ["-c", script], { cwd: "../tests/cli", input: JSON.stringify(rows) });
}

export async function status(page) {
  await page.waitForSelector("#answer:not(.stale)");
  return page.textContent("#status");
}

/** Chromium drops downloads after ten in a burst, so a test should make fewer. */
export async function downloaded(page, id) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.dispatchEvent(`#${id}`, "click")]);
  return readFileSync(await download.path());
}

export const savedFiles = async (page) => unzipSync(await downloaded(page, "files"));

/** Runs command.sh in a folder that has only these files. */
export function runCommand(files, format) {
  const folder = mkdtempSync(`${scratch}/files-`);
  for (const [name, bytes] of Object.entries(files)) writeFileSync(`${folder}/${name}`, bytes);

  const settings = { cwd: folder, env: { PATH: `${build}:${process.env.PATH}` } };
  return String(spawnSync("sh", ["command.sh", "--format", format], settings).stdout);
}

export async function assertSameAsNative(page) {
  await status(page);
  const files = await savedFiles(page);
  for (const format of ["csv", "svg"]) assert.equal(String(await downloaded(page, format)), runCommand(files, format));
}
