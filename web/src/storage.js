// The browser's storage, which may be full or forbidden. Even naming it can throw.

/** @typedef {"localStorage" | "sessionStorage"} Area  shared by all tabs, or one tab's own */

/** @type {<Result>(action: () => Result) => Result | undefined} */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** @param {string} key @param {Area} area */
export const read = (key, area = "localStorage") => attempt(() => window[area].getItem(key)) ?? undefined;

/** False if it could not be stored. @param {string} key @param {string} text @param {Area} area */
export function write(key, text, area = "localStorage") {
  attempt(() => window[area].setItem(key, text));
  return read(key, area) === text;
}

/** @param {string} key */
export const remove = (key) => attempt(() => localStorage.removeItem(key));

/** @param {string} prefix */
export const keysWith = (prefix) => (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));
