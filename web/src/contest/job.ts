// A contest problem's input, and a learner's output for it.
import * as v from "valibot";
import type { InputFile, Task } from "../engine/task";
import type { Editor } from "../work/editor";

export const ContestJobSchema = v.object({
  problem: v.picklist(["airline", "abcd", "lshapes"]),
  input: v.string(),
  answer: v.string(),
});

export type ContestJob = v.InferOutput<typeof ContestJobSchema>;
export type ContestEditor = Editor<ContestJob, null>;

const COMMANDS: Record<ContestJob["problem"], Task["command"]> = {
  airline: "seat",
  abcd: "colour",
  lshapes: "tile",
};
export const INPUT_FILE = "input.txt";
export const ANSWER_FILE = "output.txt";

const MOST_DRAWN_CHARACTERS = 5000;

export const hasAnswer = ({ answer }: ContestJob): boolean => /\S/.test(answer);

/** An input of lshapes is short whatever its board, so there a number of three digits tells of a large one. */
export function canBeDrawn(job: ContestJob, answer = job.answer): boolean {
  const hasLargeBoard = job.problem === "lshapes" && /\d{3}/.test(job.input);
  return !hasLargeBoard && job.input.length + answer.length <= MOST_DRAWN_CHARACTERS;
}

/** It judges the output; or, if there is none, gives a right one. */
export function contestTask(job: ContestJob): Task {
  const input: InputFile = { role: "map", name: INPUT_FILE, text: job.input };
  const task = { command: COMMANDS[job.problem], options: [], isBrief: true };
  if (!hasAnswer(job)) return { ...task, files: [input], format: "text" };
  return { ...task, files: [input, { role: "check", name: ANSWER_FILE, text: job.answer }] };
}

export function paperTask(job: ContestJob): Task {
  if (!canBeDrawn(job)) throw new Error("this test is too large to draw, so it has no printout");
  return contestTask(job);
}
