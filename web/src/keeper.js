// Keeps the work in this browser, where other tabs keep it too.
//
// A tab takes in what the others stored before it stores anything, so it never writes old sheets over new ones. If that
// replaces a sheet which this tab's user may want, the sheet is set aside as a copy.
import { Copies } from "./copies.js";
import { keysWith, read, write } from "./storage.js";
import { STARTS, VERSION, example, parseWork } from "./work.js";

/** @typedef {import("./work.js").Sheet} Sheet */

const WORK_KEY = "gridwright";
const UNREAD_KEY = "gridwright-unread";
const START_KEY = "gridwright-start";
const FIRST_START = "exam";

/** Sets aside work that this page cannot read. False if there is no room. @param {string} text */
function setAsideUnread(text) {
  const keys = keysWith(UNREAD_KEY);
  if (keys.some((key) => read(key) === text)) return true;

  let key = UNREAD_KEY;
  for (let number = 2; keys.includes(key); number++) key = `${UNREAD_KEY}-${number}`;
  return write(key, text);
}

export class Keeper {
  /** @type {Record<string, Sheet>} */
  #sheets = {};
  #start;
  #isKept = true;
  #copies = new Copies();
  /** The stored work, as this tab last read or wrote it. */
  #seen = read(WORK_KEY) ?? "";
  /** As JSON, the sheets that came from storage. One that still matches has no edits of this tab's. @type {Map<string, string>} */
  #received = new Map();
  /** Has the sheet on show only followed another tab since this tab's user last saw to it? */
  #isFollowing = false;

  constructor() {
    const work = parseWork(this.#seen);
    for (const [start, sheet] of Object.entries(work?.sheets ?? {})) this.#receive(start, sheet);

    const ownStart = read(START_KEY, "sessionStorage") ?? "";
    this.#start = ownStart in STARTS ? ownStart : work?.start ?? FIRST_START;
  }

  get start() {
    return this.#start;
  }

  /** The sheet on show, which is edited in place. */
  get sheet() {
    return (this.#sheets[this.#start] ??= example(this.#start));
  }

  /** False if the last attempt to store the work failed. */
  get isKept() {
    return this.#isKept;
  }

  /** Takes in what other tabs have stored. True if that replaced the sheet on show. */
  catchUp() {
    const stored = read(WORK_KEY) ?? "";
    if (stored === this.#seen) return false;
    const before = parseWork(this.#seen)?.sheets ?? {};
    this.#seen = stored;

    const shown = this.sheet;
    for (const [start, theirs] of Object.entries(parseWork(stored)?.sheets ?? {})) {
      const text = JSON.stringify(theirs);
      const ours = JSON.stringify(this.#sheets[start]);
      if (text === JSON.stringify(before[start]) || text === ours) continue;

      const isEditedHere = ours !== this.#received.get(start);
      const isOnShow = start === this.#start;
      if (isEditedHere || (isOnShow && !this.#isFollowing)) this.#copies.add(start, this.#sheets[start]);
      this.#isFollowing ||= isOnShow;
      this.#receive(start, theirs);
    }
    return this.sheet !== shown;
  }

  /** Stores the work. Call catchUp first. */
  keep() {
    const text = JSON.stringify({ version: VERSION, start: this.#start, sheets: this.#sheets });
    const mayWrite = !this.#seen || parseWork(this.#seen) !== undefined || setAsideUnread(this.#seen);
    this.#isKept = mayWrite && write(WORK_KEY, text);
    if (this.#isKept) this.#seen = text;

    this.#copies.storeWaiting();
    write(START_KEY, this.#start, "sessionStorage");
  }

  /** @param {string} start */
  open(start) {
    this.catchUp();
    this.#start = start;
    this.#isFollowing = false;
    this.keep();
  }

  startAgain() {
    this.catchUp();
    this.#sheets[this.#start] = example(this.#start);
    this.keep();
  }

  copies() {
    return this.#copies.of(this.#start);
  }

  /** Swaps a copy with the sheet on show. @param {import("./copies.js").Copy} copy */
  bringBack(copy) {
    this.catchUp();
    this.#copies.delete(copy); // first, to make room
    this.#copies.add(this.#start, this.sheet);
    this.#sheets[this.#start] = copy.sheet;
    this.keep();
    if (!this.#isKept) this.#copies.add(this.#start, copy.sheet);
  }

  /** @param {import("./copies.js").Copy} copy */
  delete(copy) {
    this.#copies.delete(copy);
    this.#copies.storeWaiting();
  }

  /** @param {string} start @param {Sheet} sheet */
  #receive(start, sheet) {
    this.#sheets[start] = sheet;
    this.#received.set(start, JSON.stringify(sheet));
  }
}
