// A piece of work while it is open: the job, the plan that is kept for it, and the way back from every change.
//
// Each change makes a step, which says what the library must do: revise the plan, start afresh, or only check. The step
// is settled when the library answers, so undoing a change gives back the very plan that was on show.
import type { Progress } from "../engine/engine";
import { Runner } from "../engine/runner";
import { type Result, type Task, type Verdict, withOptions } from "../engine/task";
import { isSamePlan, withAnswer } from "./answers";
import { newKey } from "./keys";
import type { Kind } from "./kind";
import { updateRetired, withoutUnusedColumns } from "./privacy";
import { type Answer, FORMAT, VERSION, type Work } from "./work";

const MOST_STEPS = 1000;
const USUAL_SECONDS = 20;

interface Outcome {
  verdict: Verdict;
  /** Is the step's plan an answer to its job? It may still break a rule. */
  hasPlan: boolean;
  listed: number;
  output?: string;
}

interface Step<Job, Plan> {
  job: Job;
  plan?: Plan;
  /** The plan that this one is revised from, and that moves are counted from. */
  before?: Plan;
  need: "revise" | "afresh" | "check";
  label: string;
  series: string;
  /** Those of the search that found the plan. A check would not give them again. */
  warnings: string[];
  outcome?: Outcome;
}

interface Change<Plan> {
  /** Changes with the same value here, one after another, are undone together. */
  typing?: string;
  /** The plan to revise, if it is not the one on show. */
  from?: Plan;
}

function openingStep<Job, Plan>({ job, plan, isCurrent, series, warnings }: Work<Job, Plan>): Step<Job, Plan> {
  if (plan && isCurrent) return { job, plan, series, warnings, need: "check", label: "As it was opened" };
  return { job, plan, before: plan, series, warnings, need: "revise", label: "First answer" };
}

export class Editor<Job = unknown, Plan = unknown> {
  readonly kind: Kind<Job, Plan>;
  name: string;
  answers: Answer<Job, Plan>[];
  step: Step<Job, Plan>;
  progress?: Progress;
  /** What a tap on the grid does. It is here so that advice can choose one. */
  tool = "";
  /** Grows with each change that is this tab's own, and so is to be stored. */
  changeCount = 0;

  #past: Step<Job, Plan>[] = [];
  #future: Step<Job, Plan>[] = [];
  #typing?: string;
  #typedAnswer?: Answer<Job, Plan>;
  #hasOwnChanges = false;
  readonly #retiredColumns = new Set<string>();
  readonly #runner = new Runner();
  readonly #listeners = new Set<() => void>();

  constructor(kind: Kind<Job, Plan>, work: Work<Job, Plan>) {
    this.kind = kind;
    this.name = work.name;
    this.answers = work.answers;
    this.step = openingStep(work);
    this.#run();
  }

  get job(): Job {
    return this.step.job;
  }

  /** The plan on show, which may be for an earlier job. */
  get plan(): Plan | undefined {
    return this.verdict?.status === "stopped" ? undefined : this.step.plan;
  }

  get verdict(): Verdict | undefined {
    return this.step.outcome?.verdict;
  }

  get isCurrent(): boolean {
    return this.step.outcome?.hasPlan ?? this.step.need === "check";
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** The plans that were handed out, and that this one is revised from. The latest is last. */
  get handedOut(): Plan[] {
    return this.answers.filter((one) => one.isHandedOut && one.series === this.step.series).map(({ plan }) => plan);
  }

  /** Changes the job, and revises the plan to suit. */
  edit(job: Job, { typing, from }: Change<Plan> = {}): void {
    // Half a name may have moved somebody whom the whole name does not.
    const isStillTyping = typing !== undefined && typing === this.#typing;
    const before = from ?? (isStillTyping ? this.step.before : this.step.plan);
    this.#take({ ...this.step, job, before, need: "revise", label: "After an edit", outcome: undefined }, typing);
  }

  afresh(job: Job, label: string): void {
    this.#take({ ...this.step, job, before: undefined, need: "afresh", label, outcome: undefined });
  }

  /** The user's own plan, which is checked but not changed, unless it has yet to be revised for the job. */
  place(job: Job, plan: Plan): void {
    const { series, plan: before } = this.step;
    if (this.isCurrent)
      this.#take({ job, plan, before, series, warnings: [], need: "check", label: "Swapped by hand" });
    else this.edit(job, { from: plan });
  }

  /** For a job that only fixes part of the plan where it is. */
  lock(job: Job): void {
    if (this.isCurrent) this.#take({ ...this.step, job, need: "check", outcome: undefined });
    else this.edit(job);
  }

  /** For a change, such as a title, that has no bearing on the plan. */
  annotate(job: Job, typing?: string): void {
    this.#take({ ...this.step, job }, typing);
  }

  goBackTo({ job, plan, series, warnings }: Answer<Job, Plan>): void {
    this.#take({ job, plan, series, warnings, need: "check", label: "Brought back" });
  }

  endTyping(): void {
    this.#typing = undefined;
    this.#typedAnswer = undefined;
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  stop(): void {
    this.#runner.cancel();
    this.#settle({ report: { status: "stopped" }, listed: 0 });
  }

  tryAgain(seconds = USUAL_SECONDS): void {
    this.step = { ...this.step, outcome: undefined };
    this.#run(seconds);
    this.#tell();
  }

  rename(name: string): void {
    this.name = name;
    this.#tellOfOwnChange();
  }

  /** For work that is to be stored even if the user changes nothing. */
  claim(): void {
    this.#tellOfOwnChange();
  }

  chooseTool(tool: string): void {
    this.tool = tool;
    this.#tell();
  }

  markHandedOut(): void {
    this.#record(true);
    this.#tellOfOwnChange();
  }

  forgetEarlierAnswers(): void {
    this.answers = [];
    this.#record(false);
    this.#tellOfOwnChange();
  }

  /** Takes over what another tab has made of this work. */
  adopt(work: Work<Job, Plan>): void {
    this.endTyping();
    this.#hasOwnChanges = false;
    this.#past = [...this.#past, this.step].slice(-MOST_STEPS);
    this.#future = [];

    this.name = work.name;
    this.answers = work.answers;
    this.step = openingStep(work);
    this.#run();
    this.#tell();
  }

  toWork(): Work<Job, Plan> {
    const { job, plan, series, warnings } = this.step;
    const { kind, name, isCurrent } = this;

    // Those in memory stay whole, since the change that retired a column may be undone.
    updateRetired(this.#retiredColumns, job);
    const answers = this.answers.map((answer) => ({
      ...answer,
      job: withoutUnusedColumns(answer.job, this.#retiredColumns),
    }));

    const head = { format: FORMAT, version: VERSION, kind: kind.name, name } as const;
    return { ...head, job: withoutUnusedColumns(job), plan, isCurrent, series, warnings, answers };
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  close(): void {
    this.#runner.close();
  }

  #take(step: Step<Job, Plan>, typing?: string): void {
    if (typing === undefined || typing !== this.#typing) {
      this.endTyping();
      this.#past = [...this.#past, this.step].slice(-MOST_STEPS);
    }
    this.#typing = typing;
    this.#future = [];
    this.#show(step);
  }

  #travel(source: Step<Job, Plan>[], destination: Step<Job, Plan>[]): void {
    const step = source.pop();
    if (!step) return;

    this.endTyping();
    destination.push(this.step);
    this.#show(step);
  }

  #show(step: Step<Job, Plan>): void {
    this.step = step;
    this.#run();
    this.#record(false);
    this.#tellOfOwnChange();
  }

  #task(): Task {
    const { job, plan, before, need } = this.step;
    if (need === "check" && plan && this.kind.plans) return this.kind.plans.checkTask(job, plan);
    return this.kind.solveTask(job, before);
  }

  #run(seconds = USUAL_SECONDS): void {
    this.#runner.cancel();
    this.progress = undefined;
    if (this.step.outcome) return;

    const reason = this.kind.lack(this.job);
    if (reason) {
      this.#settle({ report: { status: "unready", reason }, listed: 0 });
      return;
    }

    const task = this.#task();
    const hasOwnLimit = task.options.some(([name]) => name === "time-limit");
    const onProgress = (progress: Progress): void => {
      this.progress = progress;
      this.#tell();
    };
    this.#runner
      .call("run", [hasOwnLimit ? task : withOptions(task, ["time-limit", String(seconds)])], onProgress)
      .then(
        (result) => this.#settle(result),
        (error: Error) => this.#settle({ report: { status: "error", reason: error.message }, listed: 0 }),
      );
  }

  #settle({ report, listed, output }: Result): void {
    const { status, reason, code, line, cells, cell_rooms, advice, summary, proven_most } = report;
    const step = { ...this.step };
    let hasPlan = status === "valid" || status === "invalid";

    if (step.need !== "check") {
      const found = this.kind.plans?.planOf(step.job, report);
      hasPlan = found !== undefined;
      step.plan = found ?? step.before ?? step.plan;
      step.warnings = report.warnings ?? [];
      if (hasPlan && step.need === "afresh") step.series = newKey();
    }

    const warnings = [...new Set([...step.warnings, ...(report.warnings ?? [])])];
    const verdict = { status, reason, code, line, cells, cell_rooms, advice, summary, proven_most, warnings };
    this.step = { ...step, outcome: { verdict, hasPlan, listed, output } };
    this.progress = undefined;

    this.#record(false);
    if (this.#hasOwnChanges) this.changeCount++;
    this.#tell();
  }

  #record(isHandedOut: boolean): void {
    const { job, plan, series, warnings, label, before } = this.step;
    if (!plan || !this.isCurrent || !(this.step.outcome || isHandedOut)) return;

    const at = Date.now();
    const answer = { at, label, job: withoutUnusedColumns(job), plan, series, warnings, isHandedOut };
    const passing = this.answers.find((other) => other.at === this.#typedAnswer?.at && !isSamePlan(other.plan, before));
    this.answers = withAnswer(this.answers, answer, passing);
    if (this.#typing !== undefined && this.step.need === "revise") this.#typedAnswer = this.answers.at(-1);
  }

  #tellOfOwnChange(): void {
    this.#hasOwnChanges = true;
    this.changeCount++;
    this.#tell();
  }

  #tell(): void {
    for (const listener of this.#listeners) listener();
  }
}
