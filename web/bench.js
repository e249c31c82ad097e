// Times the page beside the native program: node bench.js BUILD
//
// The page's calls to its worker are overheard, so the native program gets the very same files and options.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { chromium } from "playwright-core";

/**
 * @typedef {import("./src/engine/task").Task} Task
 * @typedef {{worker: Worker, task: Task, blocks: number[], drawn: Promise<number>}} Overheard
 */

const CLASS_SIZE = 300;
const ROUNDS = 7;
const FRAME_MS = 1000 / 60;
const MOST_BLOCKING_MS = 100;
const REST_MS = 400;
const BROWSER_START_MS = 2000;

/** @type {[Task["command"], Task["options"]][]} */
const SEARCHES = [
  ["tile", [["size", "6x10"], ["pieces", "pentominoes"], ["count"]]],
  ["tile", [["size", "8x10"], ["pieces", "tetrominoes=any"], ["count"]]],
  [
    "tile",
    [
      ["size", "300x300"],
      ["pieces", "pentominoes=any"],
    ],
  ],
  [
    "colour",
    [
      ["size", "1000x1000"],
      ["colours", "6"],
      ["apart", "diagonals"],
    ],
  ],
];

const build = process.argv[2];
const folder = mkdtempSync(`${tmpdir()}/gridwright-`);

/** @param {number[]} times */
const median = (times) => times.toSorted((one, other) => one - other)[times.length >> 1];

/** The best of three runs. @param {string[]} words */
function commandMs(words) {
  const times = [1, 2, 3].map(() => {
    const start = performance.now();
    const { status } = spawnSync(`${build}/gridwright`, words, { cwd: folder, stdio: "ignore" });
    if (status !== 0 && status !== 1) throw new Error(`gridwright ${words.join(" ")} exited with ${status}`);
    return performance.now() - start;
  });
  return Math.min(...times);
}

/** @param {Task} task */
const wordsOf = ({ command, options, files }) => [
  command,
  ...files.flatMap(({ role, name }) => (role === "map" ? [name] : [`--${role}`, name])),
  ...options.map((option) => `--${option.join("=")}`),
];

/** Without the time that a process takes to start. @param {Task} task */
function nativeMs(task) {
  for (const { name, text } of task.files) {
    mkdirSync(dirname(`${folder}/${name}`), { recursive: true });
    writeFileSync(`${folder}/${name}`, text);
  }
  return Math.max(commandMs([...wordsOf(task), "--threads=1", "--quiet"]) - commandMs(["--version"]), 0);
}

/** Runs in the page, before its own scripts. */
function overhear() {
  const heard = /** @type {Overheard} */ (/** @type {unknown} */ ({ blocks: [] }));
  Object.assign(window, { heard });

  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (/** @type {{method: string, values: [Task]}} */ call) {
    if (call.method === "run") Object.assign(heard, { worker: this, task: call.values[0] });
    post.call(this, call);
  };

  const observer = new PerformanceObserver((list) =>
    heard.blocks.push(...list.getEntries().map(({ duration }) => duration)),
  );
  observer.observe({ type: "longtask" });
}

/** Runs in the page. Times from the event that makes the next edit until the frame with its answer has been drawn. */
function timeNextEdit() {
  let start = 0;
  const noteStart = (/** @type {Event} */ event) => (start = event.timeStamp);
  for (const name of ["keydown", "pointerup"]) addEventListener(name, noteStart, { capture: true, once: true });

  const status = /** @type {HTMLElement} */ (document.querySelector(".status"));
  Reflect.get(window, "heard").drawn = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (status.dataset.state === "working") return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    });
    observer.observe(status, { attributeFilter: ["data-state"] });
  });
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
const page = await browser.newPage({ viewport: { width: 1360, height: 860 }, permissions: ["clipboard-write"] });
await page.addInitScript(overhear);

// A browser that has only just started is busy with its own fonts and processes.
await page.setContent(`<p style="font-family: system-ui">Starting</p>`);
await page.waitForTimeout(BROWSER_START_MS);
await page.goto(`file://${build}/web/index.html#new-exam-empty`);

/** @param {string} text */
const button = (text) => page.locator(`button:text-is("${text}")`);

/** @param {number} round */
const takenDesk = (round) => page.locator(".board .cell.filled").nth(3 * round);

async function seatClass() {
  for (const [label, value] of Object.entries({ Rows: "18", Columns: "20" })) {
    await page.locator(`label:has-text("${label}") input[type=number]`).fill(value);
    await page.keyboard.press("Enter");
  }
  await page.locator(`label:has-text("Neighbours are") select`).selectOption("diagonals");

  const names = Array.from({ length: CLASS_SIZE }, (_, i) => `Pupil ${i + 1}`).join("\n");
  await page.locator(".paste textarea").click();
  await page.evaluate((text) => navigator.clipboard.writeText(text), names);
  await page.keyboard.press("ControlOrMeta+v");
  await button("Use this list").click();
  await page.locator(".status[data-state=solved]").waitFor();
}

/** Each readies an edit, and gives the last step that makes it. @type {Record<string, (round: number) => Promise<() => Promise<void>>>} */
const EDITS = {
  async "add a name"(round) {
    await button("Add a person").click();
    return () => page.keyboard.press(`Key${"ABCDEFG"[round]}`);
  },
  async "lock a person"(round) {
    return () => takenDesk(round).click();
  },
  async "swap two people"(round) {
    await button("Swap").click();
    await takenDesk(round).click();
    return () => takenDesk(round + ROUNDS).click();
  },
  async "break a desk"(round) {
    await button("Desks").click();
    await button("Broken").click();
    return () => takenDesk(round + 2 * ROUNDS).click();
  },
  async "another answer"() {
    return () => button("Another answer").click();
  },
};

/** The longest since the last call. @param {string} when */
async function tellOfBlocks(when) {
  await page.waitForTimeout(REST_MS);
  const longest = Math.max(0, .../** @type {number[]} */ (await page.evaluate("heard.blocks.splice(0)")));
  console.log(`longest block: ${longest ? longest.toFixed(0) : "under 50"} ms ${when}`);
}

async function benchEdits() {
  await page.locator(".status").waitFor();
  await tellOfBlocks("while the page loads");
  await seatClass();

  for (const [name, ready] of Object.entries(EDITS)) {
    const [inPage, native] = /** @type {number[][]} */ ([[], []]);
    for (let round = 0; round < ROUNDS; round++) {
      const edit = await ready(round);
      await page.waitForTimeout(REST_MS);
      await page.evaluate(timeNextEdit);
      await edit();
      inPage.push(await page.evaluate("heard.drawn"));
      await page.waitForTimeout(REST_MS);
      native.push(nativeMs(await page.evaluate("heard.task")));
    }

    const [ours, theirs] = [inPage, native].map(median);
    const figures = `${ours.toFixed(0)} ms to the picture; native ${theirs.toFixed(1)} ms`;
    console.log(
      `class of ${CLASS_SIZE}: ${name.padEnd(17)} ${figures}  (aim: ${(3 * theirs + 2 * FRAME_MS).toFixed(0)} ms)`,
    );
  }
  await tellOfBlocks(`while the class is entered and edited (aim: ${MOST_BLOCKING_MS} ms)`);
}

/** Runs in the page. The first run is slow, while the browser compiles what it uses. @param {Task} task */
async function bestInWorker(task) {
  const { worker } = /** @type {Overheard} */ (Reflect.get(window, "heard"));
  const times = [];
  while (times.length < 4) {
    const start = performance.now();
    worker.postMessage({ method: "run", values: [task] });
    await new Promise((done) => (worker.onmessage = ({ data }) => data.value && done(undefined)));
    times.push(performance.now() - start);
  }
  return Math.min(...times);
}

async function benchSearches() {
  for (const [command, options] of SEARCHES) {
    const task = { command, options, files: [], isBrief: true };
    const ratio = (await page.evaluate(bestInWorker, task)) / nativeMs(task);
    console.log(`${wordsOf(task).join(" ").padEnd(64)} ${ratio.toFixed(2)}x native  (aim: 2x)`);
  }
}

await benchEdits();
await benchSearches();
await browser.close();
rmSync(folder, { recursive: true });
