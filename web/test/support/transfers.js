// How files and text get into the page and out of it. Files are given as { name: bytes or text }.
import { readFileSync, rmSync } from "node:fs";
import { driverOf } from "./browsers.js";
import { reach } from "./gestures.js";
import { pathsOf } from "./scratch.js";

export async function dropFiles(element, files) {
  const page = element.page();
  await driverOf(page).dropFiles(page, await reach(element), pathsOf(files));
}

/** The element is an <input type=file>, which may be hidden, or its label. */
export function chooseFiles(element, files) {
  return element.setInputFiles(pathsOf(files));
}

/** Puts the text on the clipboard and presses Ctrl+V, wherever the focus is. */
export async function paste(page, text) {
  await page.bringToFront();
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+v");
}

/** Clicks the element, and gives the name and the bytes of the file that the browser then saves. */
export async function download(element) {
  const page = element.page();
  const [{ name, path }] = await Promise.all([driverOf(page).nextDownload(page), element.click()]);
  const bytes = readFileSync(path);

  // Otherwise Firefox would put a number in the name of the next file of this name.
  rmSync(path);

  return { name, bytes };
}
