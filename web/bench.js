// Times jobs in the page's own worker and in the native program: node bench.js BUILD
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** @type {[string, string[][]][]} */
const JOBS = [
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
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
const page = await browser.newPage();
await page.goto(`file://${build}/web/index.html`);

for (const [command, options] of JOBS) {
  const words = [command, ...options.map((option) => `--${option.join("=")}`)];
  const native = Math.min(
    ...[1, 2, 3].map(() => {
      const start = performance.now();
      execFileSync(`${build}/gridwright`, [...words, "--threads=1", "--quiet"], { stdio: "ignore" });
      return performance.now() - start;
    }),
  );
  const inPage = await page.evaluate(
    async (job) => {
      const worker = new Worker(URL.createObjectURL(new Blob([document.getElementById("worker")?.textContent ?? ""])));
      const times = [];
      while (times.length < 4) {
        worker.postMessage(job);
        times.push(
          await new Promise((done) => (worker.onmessage = ({ data }) => data.outcome && done(data.outcome.solveTime))),
        );
      }
      worker.terminate();
      return Math.min(...times);
    },
    { command, options, files: [] },
  );
  console.log(`${words.join(" ").padEnd(64)} ${(inPage / native).toFixed(2)}x native  (aim: 2x)`);
}
await browser.close();
