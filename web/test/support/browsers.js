// The browsers that the tests run in. Each starts when it is first needed, and lasts until the process ends.
import { after } from "node:test";
import * as chromium from "./chromium.js";
import * as firefox from "./firefox.js";

const DRIVERS = { chromium, firefox };
const launched = new Map();

export let chosenBrowsers = process.env.BROWSERS?.match(/\w+/g) ?? Object.keys(DRIVERS);

for (const name of chosenBrowsers) {
  if (!DRIVERS[name]) throw new Error(`BROWSERS may name chromium and firefox, but not ${name}.`);
}

/** This leaves none, if BROWSERS does not have that one. */
export function narrowBrowsersTo(name) {
  chosenBrowsers = chosenBrowsers.filter((chosen) => chosen === name);
}

after(async () => {
  // A launch that failed has already failed its tests.
  const launches = await Promise.allSettled(launched.values());
  await Promise.all(launches.map(({ value: browser }) => browser?.close()));
});

export async function newContext(name, settings) {
  if (!launched.has(name)) launched.set(name, DRIVERS[name].launch());

  return DRIVERS[name].newContext(await launched.get(name), settings);
}

/** "chromium" or "firefox". */
const browserOf = (page) => page.context().browser().browserType().name();

export const driverOf = (page) => DRIVERS[browserOf(page)];
