// Ties the page together: each edit is kept, and solved after a short pause.
import { showCommand, showList, showOutcome, showProgress, showStale, showStopped } from "./answer.js";
import { copyRow } from "./copies.js";
import { byId, make } from "./dom.js";
import { formFor } from "./forms.js";
import { jobFor } from "./job.js";
import { Keeper } from "./keeper.js";
import { Solver } from "./solver.js";
import { STARTS } from "./work.js";

const PAUSE_MILLISECONDS = 120;
const NOT_KEPT = "This browser cannot keep your work over a reload; save the files below instead.";

const keeper = new Keeper();
const solver = new Solver(byId("worker").textContent ?? "");
/** @type {import("./grid.js").GridEditor} */
let grid;
let timer = 0;

function solve() {
  const job = jobFor(keeper.start, keeper.sheet);
  const notices = keeper.isKept ? [] : [NOT_KEPT];
  showCommand(job);
  solver.stop();
  showStale();
  clearTimeout(timer);
  timer = window.setTimeout(() => solver.solve(job, {
    onList: (usedColumns) => showList(job, usedColumns),
    onProgress: showProgress,
    onOutcome: (outcome) => {
      showOutcome(outcome, notices);
      grid.showFaults(outcome.report.cells ?? []);
    },
  }), PAUSE_MILLISECONDS);
}

function changed() {
  if (keeper.catchUp()) return showSheet();
  keeper.keep();
  solve();
}

function showCopies() {
  byId("copies").replaceChildren(...keeper.copies().map((copy) => copyRow(copy, {
    onBringBack: () => {
      keeper.bringBack(copy);
      showSheet();
    },
    onDelete: () => {
      keeper.delete(copy);
      showCopies();
    },
  })));
}

function showSheet() {
  const { start } = keeper;
  const form = formFor(start, keeper.sheet, changed);
  const startAgain = () => {
    if (!confirm("Replace your work here with the example?")) return;
    keeper.startAgain();
    showSheet();
  };
  grid = form.grid;
  byId("form").replaceChildren(...form.parts, make("button", { onclick: startAgain }, "Start again from the example"));
  byId("another").hidden = start === "contest";
  for (const button of byId("starts").children) button.setAttribute("aria-pressed", String(button.textContent === STARTS[start]));
  showCopies();
  solve();
}

/** @param {string} start */
function open(start) {
  keeper.open(start);
  showSheet();
}

byId("starts").append(...Object.entries(STARTS).map(([start, title]) => make("button", { onclick: () => open(start) }, title)));
byId("another").onclick = () => {
  keeper.sheet.seed += 1;
  changed();
};
byId("stop").onclick = () => {
  solver.stop();
  showStopped();
  byId("another").focus();
};
addEventListener("storage", () => (keeper.catchUp() ? showSheet() : showCopies()));
showSheet();
