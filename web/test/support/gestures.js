// What a user does with a finger or a mouse. Elements are given as locators.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { driverOf } from "./browsers.js";
import { withSlowTimers } from "./clock.js";

const SLIDE_STEPS = 10;
const STEP_MS = 16;

// A finger that rests before it lifts does not fling the page onwards.
const REST_MS = 150;

async function centreOf(element) {
  const { x, y, width, height } = await element.boundingBox();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

/** The middle of an element, once that is in view and has been drawn there. */
export async function reach(element) {
  await element.scrollIntoViewIfNeeded();
  await nextPaint(element.page());

  return centreOf(element);
}

/** Touches are aimed by what was last drawn, and not by the layout. */
function nextPaint(page) {
  return page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

async function endsOfDrag(from, to) {
  await reach(to);
  const start = await reach(from);
  const end = await centreOf(to);

  const { width, height } = from.page().viewportSize();
  const isInView = end.x >= 0 && end.x < width && end.y >= 0 && end.y < height;
  assert.ok(isInView, `${from} and ${to} are not in view together.`);

  return [start, end];
}

/** `hold` is awaited once the finger is down. */
async function slide(page, start, end, hold) {
  const finger = await driverOf(page).finger(page);

  await finger("down", start);
  await hold?.();

  for (let step = 1; step <= SLIDE_STEPS; step++) {
    const along = (axis) => Math.round(start[axis] + ((end[axis] - start[axis]) * step) / SLIDE_STEPS);
    await finger("move", { x: along("x"), y: along("y") });
    await sleep(STEP_MS);
  }

  await sleep(REST_MS);
  await finger("up", end);
  await nextPaint(page);
}

export async function tap(element) {
  const page = element.page();
  const point = await reach(element);
  const finger = await driverOf(page).finger(page);

  // Sent together, so that a busy machine cannot turn the tap into a hold.
  await Promise.all([finger("down", point), finger("up", point)]);
  await nextPaint(page);
}

/** Moves a finger by so many pixels from the middle of an element. A negative y scrolls down the page. */
export async function swipe(element, { x = 0, y = 0 }) {
  const start = await reach(element);
  const page = element.page();
  await withSlowTimers(page, () => slide(page, start, { x: start.x + x, y: start.y + y }));
}

/**
 * The finger rests until the page marks the cell as picked up.
 * Firefox ends a held touch with pointercancel, unless the page prevents the contextmenu event.
 */
export async function holdAndDrag(from, to) {
  const [start, end] = await endsOfDrag(from, to);
  const page = from.page();
  await slide(page, start, end, () => from.and(page.locator(".marked")).waitFor());
}

/**
 * A quick drag: the page sees only one move between the press and the release.
 * In Firefox it gives pointer and mouse events, but does not drop an element that is `draggable`.
 */
export async function mouseDrag(from, to) {
  const { mouse } = from.page();
  const [start, end] = await endsOfDrag(from, to);

  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(end.x, end.y);
  await mouse.up();
}
