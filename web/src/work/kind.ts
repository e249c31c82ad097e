// What each kind of work must provide. A job is all that the user has said, and a plan is an answer to it. Both are plain
// data, which is never changed in place.
import type { FunctionComponent } from "preact";
import type * as v from "valibot";
import type { Report, Task, Verdict } from "../engine/task";
import type { Editor } from "./editor";
import type { FileTitle } from "./words";

export type KindName = "exam" | "quilt" | "cabin" | "puzzle" | "contest";

/** A button under a verdict. */
export interface Mend {
  label: string;
  apply: () => void;
}

export interface Moves {
  /** Such as "Nobody moved"; or "" if the two plans have nothing in common. */
  headline: string;
  lines: string[];
}

export interface Start<Job> {
  label: string;
  name: string;
  job: () => Job;
}

export interface Kind<Job = unknown, Plan = unknown> {
  name: KindName;
  title: string;
  blurb: string;
  starts: Record<string, Start<Job>>;
  jobSchema: v.GenericSchema<Job>;
  planSchema: v.GenericSchema<Plan>;

  /** What the user has yet to give before there is anything to solve. */
  lack(job: Job): string | undefined;
  solveTask(job: Job, from?: Plan): Task;
  fileTitles(job: Job): FileTitle[];

  /** The sentence for a success. */
  headline(job: Job, plan: Plan | undefined, verdict: Verdict): string;
  mends(editor: Editor<Job, Plan>, verdict: Verdict): Mend[];

  /** A contest's answer is not kept, so it has none of these. */
  plans?: Plans<Job, Plan>;
  /** What is printed, in a kind that has no plans. Throws an error that says why, if there is nothing to print. */
  paperTask?(job: Job): Task;

  Main: FunctionComponent<{ editor: Editor<Job, Plan> }>;
  Settings?: FunctionComponent<{ editor: Editor<Job, Plan> }>;
}

export interface Plans<Job, Plan> {
  planOf(job: Job, report: Report): Plan | undefined;
  checkTask(job: Job, plan: Plan): Task;
  /** The job that gives another answer. */
  another(job: Job): Job;
  /** A few words, for the list of earlier answers. */
  describe(job: Job, plan: Plan): string;
  moves?(job: Job, before: Plan, plan: Plan): Moves;

  /** A task whose pictures and printout are of just this plan. `judge` runs a task at once. */
  paperTask(job: Job, plan: Plan, printed: Plan | undefined, judge: (task: Task) => Report): Task;
  csv(job: Job, plan: Plan): string;
  /** May the printout list the warnings? An exam's pages are seen by students. */
  printsWarnings?: boolean;
}

export const nextSeed = <Job extends { seed: number }>(job: Job): Job => ({ ...job, seed: job.seed + 1 });
