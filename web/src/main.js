// Ties the page together: each edit is kept, and solved after a short pause.
import { showCommand, showList, showOutcome, showProgress, showStale, showStopped } from "./answer.js";
import { byId, make } from "./dom.js";
import { formFor } from "./forms.js";
import { jobFor } from "./job.js";
import { Solver } from "./solver.js";
import { STARTS, example, keep, restore } from "./work.js";

const PAUSE_MILLISECONDS = 120;
const NOT_KEPT = "This browser cannot keep your work over a reload; save the files below instead.";

const work = restore();
const solver = new Solver(byId("worker").textContent ?? "");
/** @type {import("./grid.js").GridEditor} */
let grid;
let timer = 0;

function changed() {
  const job = jobFor(work.start, work.sheets[work.start]);
  const notices = keep(work) ? [] : [NOT_KEPT];
  showCommand(job);
  solver.stop();
  showStale();
  clearTimeout(timer);
  timer = window.setTimeout(() => solver.solve(job, {
    onList: (usedColumns) => showList(job, usedColumns),
    onProgress: showProgress,
    onOutcome: (outcome) => {
      showOutcome(outcome, notices);
      grid.showFaults((outcome.report.cells ?? []).map(([row, column]) => [job.drawnRows?.[row - 1] ?? row, column]));
    },
  }), PAUSE_MILLISECONDS);
}

/** @param {string} start */
function open(start) {
  work.start = start;
  const form = formFor(start, (work.sheets[start] ??= example(start)), changed);
  const startAgain = () => {
    if (!confirm("Replace your work here with the example?")) return;
    delete work.sheets[start];
    open(start);
  };
  grid = form.grid;
  byId("question").replaceChildren(...form.parts, make("button", { onclick: startAgain }, "Start again from the example"));
  byId("another").hidden = start === "contest";
  for (const button of byId("starts").children) button.setAttribute("aria-pressed", String(button.textContent === STARTS[start]));
  changed();
}

byId("starts").append(...Object.entries(STARTS).map(([start, title]) => make("button", { onclick: () => open(start) }, title)));
byId("another").onclick = () => {
  work.sheets[work.start].seed += 1;
  changed();
};
byId("stop").onclick = () => {
  solver.stop();
  showStopped();
  byId("another").focus();
};
open(work.start);
