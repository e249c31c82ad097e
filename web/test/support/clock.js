// Keeps the speed of the machine out of the tests. No search runs out of time, unless a test says that it does.

/** A step that takes this long has hung, however busy the machine is. */
export const HANG_MS = 120_000;

const TIMER_STRETCH = 1000;

/** Runs before the page's own scripts. */
export function liftTimeLimits() {
  const [NO_LIMIT, NEXT_TO_NONE] = ["0", "0.001"];

  // The library on the page's own thread reads this clock.
  performance.now = () => 0;

  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const call = message.method === "run" ? structuredClone(message) : undefined;
    const limit = call?.values[0].options.find(([name]) => name === "time-limit");
    if (limit) limit[1] = Number(limit[1]) === window.secondsThatRunOut ? NEXT_TO_NONE : NO_LIMIT;

    post.call(this, call ?? message);
  };
}

/** From now on, a search that the page gives just so many seconds runs out of them at once. */
export function runOutOfTime(page, seconds) {
  return page.evaluate((limit) => (window.secondsThatRunOut = limit), seconds);
}

/** A timer that the page sets during the action takes far longer, so that the action is quick by comparison. */
export async function withSlowTimers(page, action) {
  const usual = await page.evaluateHandle((stretch) => {
    const { setTimeout } = window;
    window.setTimeout = (callback, delay = 0) => setTimeout(callback, delay * stretch);
    return setTimeout;
  }, TIMER_STRETCH);

  await action();
  await usual.evaluate((setTimeout) => void (window.setTimeout = setTimeout));
}
