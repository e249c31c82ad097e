// What the page puts on paper.
import { execFileSync } from "node:child_process";
import { driverOf } from "./browsers.js";

/** Runs before the page's own scripts. The real print() would open a dialog that no test can close. */
export function countPrintCalls() {
  window.printCalls = 0;
  window.print = () => {
    window.printCalls++;
  };
}

/** Waits until the page has called print() so many times since it loaded. */
export async function printRequested(page, times = 1) {
  await page.waitForFunction((wanted) => window.printCalls >= wanted, times);
}

/** Gives the text of each sheet: A4 with margins of 1 cm, unless @page says otherwise. Print events fire as usual. */
export async function printedPages(page) {
  const pdf = await driverOf(page).printToPdf(page);
  const text = execFileSync("pdftotext", ["-layout", "-", "-"], { input: pdf, encoding: "utf8" });

  // A form feed ends each sheet, the last one too. A font may join letters, as in "fi".
  return text.normalize("NFKC").split("\f").slice(0, -1);
}
