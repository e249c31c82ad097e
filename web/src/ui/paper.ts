// The library's printouts and pictures of the plan on show. Each is made only when it is asked for.
//
// A browser prints the document that it has, and will not wait. So the printout is made on the page's own thread, and put
// into this document, with a style sheet that hides all else on paper.
import { localEngine } from "../engine/library";
import { type Format, type Report, type Result, type Task, withOptions } from "../engine/task";
import { isSamePlan } from "../work/answers";
import type { Editor } from "../work/editor";
import { capitalised, plainLines, plainWords } from "../work/words";

const PAPER_ID = "paper";
const ONLY_PAPER = `body > :not(#${PAPER_ID}) { display: none !important }`;
const NO_PLAN = "there is no finished plan to print yet; go back to the page, which says why";

// The plan is known, so there is little to search for. But the page stands still meanwhile.
const MOST_SECONDS = "5";

const run = (task: Task): Result => localEngine().run(withOptions(task, ["time-limit", MOST_SECONDS]));
const judge = (task: Task): Report => run(task).report;

/** It tells of the moves since the last plan that was handed out, even when this one is printed a second time. */
function paperTask(editor: Editor): Task {
  const { job, plan, kind } = editor;
  if (kind.paperTask && !kind.lack(job)) return kind.paperTask(job);
  if (!kind.plans || !plan || !editor.isCurrent) throw new Error(NO_PLAN);

  const printed = editor.handedOut.findLast((other) => !isSamePlan(other, plan));
  return kind.plans.paperTask(job, plan, printed, judge);
}

/** Throws an error that says why there is none. */
export function outputOf(editor: Editor, format: Format): string {
  const { output, report } = run({ ...paperTask(editor), format });
  if (!output) throw new Error(plainWords(report.reason ?? NO_PLAN, editor.kind.fileTitles(editor.job)));
  return output;
}

export function csvOf(editor: Editor): string {
  const { job, plan, kind } = editor;
  if (!kind.plans || !plan) throw new Error(NO_PLAN);
  return kind.plans.csv(job, plan);
}

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** Throws an error that says why there is none. */
export function printoutOf(editor: Editor): Document {
  const printout = new DOMParser().parseFromString(outputOf(editor, "html"), "text/html");

  const { kind, job, verdict } = editor;
  const warnings = kind.plans?.printsWarnings ? plainLines(verdict?.warnings ?? [], kind.fileTitles(job)) : [];
  const items = warnings.map((warning) => element("li", warning));
  if (items.length > 0) printout.body.append(element("section", element("h2", "Warnings"), element("ul", ...items)));
  return printout;
}

const pageStyle = (): HTMLStyleElement => document.getElementById("style") as HTMLStyleElement;

export function clearPaper(): void {
  document.getElementById(PAPER_ID)?.remove();
  pageStyle().media = "";
}

export function layPaper(editor: Editor): void {
  clearPaper();
  const paper = document.createElement("div");
  const style = document.createElement("style");
  paper.id = PAPER_ID;
  style.media = "print";
  style.textContent = ONLY_PAPER;

  try {
    const printout = printoutOf(editor);
    style.append(...[...printout.head.querySelectorAll("style")].map(({ textContent }) => textContent));
    paper.append(...printout.body.children);
    if (editor.kind.plans) editor.markHandedOut();
  } catch (error) {
    paper.append(`${capitalised((error as Error).message)}.`);
  }

  paper.prepend(style);
  document.body.append(paper);
  pageStyle().media = "screen";
}
