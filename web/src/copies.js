// Copies of sheets that would otherwise be written over. Each has a key of its own, so no tab's write can undo another's.
import { make } from "./dom.js";
import { keysWith, read, remove, write } from "./storage.js";
import { VERSION, example, parseWork } from "./work.js";

/** @typedef {{key: string, sheet: import("./work.js").Sheet, copiedAt: number, isStored: boolean}} Copy */

const KEY_PREFIX = "gridwright-copy-";

export class Copies {
  /** Those that the browser has had no room for, by key. @type {Map<string, string>} */
  #waiting = new Map();

  /** Newest first. @param {string} start @returns {Copy[]} */
  of(start) {
    const copies = [...keysWith(KEY_PREFIX), ...this.#waiting.keys()].flatMap((key) => {
      const work = parseWork(this.#waiting.get(key) ?? read(key) ?? "");
      const sheet = work?.sheets[start];
      return sheet ? [{ key, sheet, copiedAt: work.copiedAt ?? 0, isStored: !this.#waiting.has(key) }] : [];
    });
    return copies.sort((one, other) => other.copiedAt - one.copiedAt);
  }

  /** The example needs no copy, nor does a sheet that has one. @param {string} start @param {import("./work.js").Sheet} sheet */
  add(start, sheet) {
    const text = JSON.stringify(sheet);
    const known = [example(start), ...this.of(start).map((copy) => copy.sheet)];
    if (known.some((other) => JSON.stringify(other) === text)) return;

    const key = KEY_PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");
    this.#waiting.set(key, JSON.stringify({ version: VERSION, start, sheets: { [start]: sheet }, copiedAt: Date.now() }));
    this.storeWaiting();
  }

  /** @param {Copy} copy */
  delete({ key }) {
    this.#waiting.delete(key);
    remove(key);
  }

  storeWaiting() {
    for (const [key, text] of this.#waiting) {
      if (write(key, text)) this.#waiting.delete(key);
    }
  }
}

/** @type {(copy: Copy, actions: {onBringBack: () => void, onDelete: () => void}) => HTMLElement} */
export function copyRow(copy, { onBringBack, onDelete }) {
  const story = `Another version of this work was set aside on ${new Date(copy.copiedAt).toLocaleString()}, so that no tab writes over it.`;
  const warning = copy.isStored ? "" : " This browser has no room for it, so it lasts only until you close or reload this tab.";
  return make("div", { className: "bar copy" },
    make("span", {}, story + warning),
    make("button", { onclick: onBringBack }, "Bring it back"),
    make("button", { onclick: () => confirm("Delete this version for good?") && onDelete() }, "Delete it"));
}
