// Makes the picture of the page that the README and the manual show: node picture.js BUILD
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

const PICTURE = fileURLToPath(new URL("../docs/pictures/page.png", import.meta.url));
const VIEWPORT = { width: 1200, height: 716 };

// Flat colours pack best with no filter, which is not the browser's choice.
const PACKING = /** @type {const} */ ({ colorType: 2, filterType: 0, deflateStrategy: 0 });

const build = process.argv[2];
if (!build) throw new Error("Name the build folder, in which `make web` has made the page.");

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
const page = await browser.newPage({ viewport: VIEWPORT });
await page.goto(`${pathToFileURL(resolve(build, "web/index.html"))}#new-exam-example`);

/** @param {import("playwright-core").Locator} element */
async function tap(element) {
  await element.click();
  await page.locator(".status.good:not([data-state=working])").waitFor();
}

/** @param {string} name */
const button = (name) => page.getByRole("button", { name, exact: true });

/** @param {string} person */
const deskOf = (person) => page.locator(`.cell[title*=": ${person}"]`);

// One person is locked to their desk. Another's desk is then found to be broken, and only they move.
await page.getByLabel("Name of this work").fill("Year 9 maths");
await tap(deskOf("Ada Abara"));
await tap(button("Desks"));
await tap(button("Broken"));
await tap(deskOf("Elif Eze"));
await tap(button("People"));
await page.locator(".kept.saved").waitFor();

// The system's own font differs from one machine to the next.
await page.addStyleTag({ content: `body { font-family: "Liberation Sans" }` });
await page.mouse.move(0, 0);
writeFileSync(PICTURE, PNG.sync.write(PNG.sync.read(await page.screenshot()), PACKING));
await browser.close();
