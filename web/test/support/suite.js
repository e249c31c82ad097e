// All the page's tests in one process, so that a browser is launched once and not for each file.
import { readdirSync } from "node:fs";
import { narrowBrowsersTo } from "./browsers.js";

const TESTS_FOLDER = new URL("../", import.meta.url);

export async function runAllIn(browser) {
  narrowBrowsersTo(browser);

  const names = readdirSync(TESTS_FOLDER).filter((name) => name.endsWith(".test.js"));
  for (const name of names) await import(new URL(name, TESTS_FOLDER));
}
