// Chromium, and what Playwright leaves to its DevTools protocol. firefox.js exports the same names.
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

const TOUCH_EVENTS = { down: "touchStart", move: "touchMove", up: "touchEnd" };
const DRAG_TO_COPY = 1;
const MARGINS = { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" };

// Chromium drops downloads after the tenth in a second.
const DOWNLOAD_GAP_MS = 110;

// Each new window would load these parts of the browser, and that costs more than the page does.
const COSTLY_FEATURES = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
];

// Our list takes the place of Playwright's. Of that, these would upset its waiting, or call out to the network.
const UNRULY_FEATURES = [
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "PaintHolding",
  "AimEnabled",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
];

export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: ["--disable-gpu", `--disable-features=${[...COSTLY_FEATURES, ...UNRULY_FEATURES].join()}`],
  });
}

export function newContext(browser, { viewport, dark, touch }) {
  return browser.newContext({
    viewport,
    colorScheme: dark ? "dark" : "light",
    hasTouch: touch,
    permissions: ["clipboard-read", "clipboard-write"],
  });
}

/** Gives a function that puts one finger "down", makes it "move", or lifts it "up", at a point of the viewport. */
export async function finger(page) {
  const session = await page.context().newCDPSession(page);

  return (action, point) => {
    const touchPoints = action === "up" ? [] : [point];
    return session.send("Input.dispatchTouchEvent", { type: TOUCH_EVENTS[action], touchPoints });
  };
}

export async function nextDownload(page) {
  const file = await page.waitForEvent("download");
  await sleep(DOWNLOAD_GAP_MS);

  return { name: file.suggestedFilename(), path: await file.path() };
}

export function printToPdf(page) {
  return page.pdf({ format: "A4", margin: MARGINS, preferCSSPageSize: true });
}

/** The browser takes this as it takes a drag from the desktop. */
export async function dropFiles(page, point, paths) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: paths, dragOperationsMask: DRAG_TO_COPY };

  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, ...point, data });
  }
}
