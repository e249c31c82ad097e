// Stock Firefox, over WebDriver BiDi. chromium.js exports the same names.
//
// Playwright has no public way to send a BiDi command, so insideOf() reaches into it. Look there first if a new
// version of playwright-core breaks these tests.
import { once } from "node:events";
import { firefox } from "playwright-core";
import { HANG_MS } from "./clock.js";

// Firefox's own numbers, for the ui.*PointerCapabilities preferences and for sendNativeTouchPoint().
const COARSE_POINTER = 1;
const FINE_POINTER_THAT_HOVERS = 6;
const TOUCH_STATES = { down: 2, move: 2, up: 4 };
const COLOUR_SCHEMES = { dark: 0, light: 1 };

// A touch outside the window is lost, so the screen must have room for any viewport.
const SCREEN = { MOZ_HEADLESS_WIDTH: "2560", MOZ_HEADLESS_HEIGHT: "1440" };

const PREFERENCES = {
  // Playwright would relax this, and a page on disk must work under the rule that users have.
  "security.fileuri.strict_origin_policy": true,

  // These save starting processes for each test, and drawing what no test looks at.
  "dom.ipc.processPrelaunch.enabled": false,
  "dom.ipc.keepProcessesAlive.file": 1,
  "dom.ipc.keepProcessesAlive.web": 1,
  "ui.prefersReducedMotion": 1,
  "ui.caretBlinkTime": 0,
};

const A4_IN_CM = { width: 21, height: 29.7 };

const insideOf = (object) => object._connection.toImpl(object);
const bidiOf = (browser) => insideOf(browser)._browserSession;
const sessionOf = (page) => insideOf(page).delegate._session;

export async function launch() {
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    args: ["--remote-allow-system-access"], // for runInBrowserWindow()
    env: { ...process.env, ...SCREEN },
    firefoxUserPrefs: PREFERENCES,
  });

  adjustCommands(browser);
  return browser;
}

function adjustCommands(browser) {
  const bidi = bidiOf(browser);
  const send = bidi.send.bind(bidi);

  bidi.send = async (method, params) => {
    // Playwright sends this for every context, and Firefox 153 does not know it. Preferences do its work.
    if (method === "emulation.setMediaFeaturesOverride") return {};

    // A tab opens sooner than a window. But only the front tab is drawn, so a second page still gets a window.
    const isFirstPage =
      method === "browsingContext.create" && browser.contexts().every((one) => one.pages().length === 0);
    return send(method, isFirstPage ? { ...params, type: "tab" } : params);
  };
}

/** Runs a function in Firefox's own interface, where its preferences and its input devices can be reached. */
async function runInBrowserWindow(browser, action, argument) {
  const bidi = bidiOf(browser);
  const { contexts } = await bidi.send("browsingContext.getTree", { "moz:scope": "chrome", maxDepth: 0 });

  const outcome = await bidi.send("script.evaluate", {
    expression: `(${action})(${JSON.stringify(argument)})`,
    target: { context: contexts[0].context },
    awaitPromise: true,
  });
  if (outcome.type === "exception") throw new Error(outcome.exceptionDetails.text);
}

/** The preferences hold for the whole browser, so only one context may be in use at a time. */
export async function newContext(browser, { viewport, dark, touch }) {
  const pointer = touch ? COARSE_POINTER : FINE_POINTER_THAT_HOVERS;

  await runInBrowserWindow(browser, setPreferences, {
    "layout.css.prefers-color-scheme.content-override": dark ? COLOUR_SCHEMES.dark : COLOUR_SCHEMES.light,
    "dom.w3c_touch_events.enabled": Number(touch),
    "ui.primaryPointerCapabilities": pointer,
    "ui.allPointerCapabilities": pointer,
  });

  return browser.newContext({ viewport });
}

function setPreferences(preferences) {
  for (const [name, value] of Object.entries(preferences)) globalThis.Services.prefs.setIntPref(name, value);
}

/** BiDi's own touches go straight to the page and never scroll it. These enter where a touch screen's would. */
export async function finger(page) {
  const browser = page.context().browser();

  await page.bringToFront();
  const corner = await page.evaluate(() => ({ x: window.mozInnerScreenX, y: window.mozInnerScreenY }));

  return (action, { x, y }) => {
    const touch = { state: TOUCH_STATES[action], x: corner.x + x, y: corner.y + y };
    return runInBrowserWindow(browser, touchFrontWindow, touch);
  };
}

function touchFrontWindow({ state, x, y }) {
  const { windowUtils } = globalThis.Services.wm.getMostRecentWindow("navigator:browser");
  const [fingerId, pressure, orientation] = [0, 1, 90];

  return new Promise((resolve) => {
    windowUtils.sendNativeTouchPoint(fingerId, state, x, y, pressure, orientation, resolve);
  });
}

/** Firefox gives the download of a blob no id, so Playwright does not report it. */
export async function nextDownload(page) {
  const events = sessionOf(page);
  const signal = AbortSignal.timeout(HANG_MS);

  const [[start], [end]] = await Promise.all([
    once(events, "browsingContext.downloadWillBegin", { signal }),
    once(events, "browsingContext.downloadEnd", { signal }),
  ]);
  if (end.status !== "complete") throw new Error(`The download of ${start.suggestedFilename} was ${end.status}.`);

  return { name: start.suggestedFilename, path: end.filepath };
}

/** page.pdf() gives Firefox inches where it expects centimetres, and so prints on tiny paper. */
export async function printToPdf(page) {
  const session = sessionOf(page);
  const { data } = await session.send("browsingContext.print", { context: session.sessionId, page: A4_IN_CM });

  return Buffer.from(data, "base64");
}

/** BiDi cannot drag from the desktop. The files are real ones, read through an input, but a script sends the events. */
export async function dropFiles(page, point, paths) {
  const input = await page.evaluateHandle(() => {
    const made = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });
    return document.documentElement.appendChild(made);
  });

  await input.setInputFiles(paths);
  await input.evaluate(sendDragEvents, point);
}

async function sendDragEvents(input, { x, y }) {
  const dataTransfer = new DataTransfer();
  for (const file of input.files) dataTransfer.items.add(file);
  input.remove();

  async function isAccepted(type) {
    const event = new DragEvent(type, { bubbles: true, cancelable: true, clientX: x, clientY: y, dataTransfer });
    document.elementFromPoint(x, y).dispatchEvent(event);

    // The page may put something else under the pointer in answer.
    await new Promise(requestAnimationFrame);
    return event.defaultPrevented;
  }

  await isAccepted("dragenter");

  // As in a real drag, there is no drop unless the page asks for it.
  const ending = (await isAccepted("dragover")) ? "drop" : "dragleave";
  await isAccepted(ending);
}
