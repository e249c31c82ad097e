// The side of the page that shows what came of the job.
import { byId, make } from "./dom.js";
import { commandLine } from "./job.js";
import { download, downloadFiles, downloadPng, print } from "./saving.js";

/** @type {Record<string, string>} */
const VERDICTS = { impossible: "It cannot be done", invalid: "Wrong answer", undecided: "Not decided", error: "Something needs mending" };
const LIST_CUT = "This zip and the CSV above hold only those columns of your list that the job uses.";
const LIST_LEFT_OUT = "Your list cannot be read, so it is left out of the zip.";

const picture = /** @type {HTMLImageElement} */ (byId("picture"));
const progressBar = /** @type {HTMLProgressElement} */ (byId("progress"));

/** @param {Uint8Array | undefined} bytes */
const decode = (bytes) => new TextDecoder().decode(bytes);

/** @type {(state: string, text: string) => void} */
function setStatus(state, text) {
  byId("status").className = state;
  byId("status").textContent = text;
  byId("stop").hidden = progressBar.hidden = true;
}

/** @type {(id: string, action: (() => void) | undefined) => void} */
function offer(id, action) {
  Object.assign(byId(id), { onclick: action, disabled: !action });
}

/** A job with a list can be saved only once showList has its used columns. @param {import("./job.js").Job} job */
export function showCommand(job) {
  const hasList = job.files.some((file) => file.isList);
  byId("command").textContent = commandLine(job);
  byId("files-note").textContent = hasList ? LIST_CUT : "";
  offer("files", hasList ? undefined : () => downloadFiles(job));
}

/** @type {(job: import("./job.js").Job, usedColumns: Uint8Array | undefined) => void} */
export function showList(job, usedColumns) {
  if (!usedColumns) byId("files-note").textContent = LIST_LEFT_OUT;
  offer("files", () => downloadFiles(job, usedColumns));
}

export function showStale() {
  byId("answer").className = "stale";
  for (const id of ["print", "svg", "png", "csv"]) offer(id, undefined);
}

/** @param {import("./solver.js").Progress} progress */
export function showProgress({ fraction }) {
  if (progressBar.hidden) setStatus("working", "Working…");
  byId("stop").hidden = progressBar.hidden = false;
  if (fraction > 0) progressBar.value = fraction;
  else progressBar.removeAttribute("value");
}

export function showStopped() {
  setStatus("working", "Stopped. Change something to start again.");
}

/** @type {(outcome: import("./worker.js").Outcome, notices: string[]) => void} */
export function showOutcome({ report, forms: { svg, csv, html, text } }, notices) {
  const done = report.count ? `There are ${BigInt(report.count).toLocaleString("en")} tilings.`
    : report.status === "valid" ? "Right: every rule is kept." : "Done, and every rule is kept.";
  const mends = (report.advice ?? []).map((mend) => mend.text);
  const advice = mends.length > 0 ? ` It works if you ${mends.join(", or ")}.` : "";
  setStatus(report.reason ? "bad" : "", report.reason ? `${VERDICTS[report.status]}: ${report.reason}.${advice}` : done);
  byId("answer").className = "";
  byId("warnings").replaceChildren(...[...notices, ...(report.warnings ?? [])].map((line) => make("li", {}, line)));
  byId("text").textContent = [decode(text), ...(report.summary ?? [])].join("\n");
  URL.revokeObjectURL(picture.src);
  picture.hidden = !svg;
  picture.alt = "A picture of the grid. The answer as text follows.";
  if (svg) picture.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  offer("print", html && (() => print(decode(html))));
  offer("svg", svg && (() => download("gridwright.svg", svg)));
  offer("png", svg && (() => downloadPng(picture)));
  offer("csv", csv && (() => download("gridwright.csv", csv)));
}
