import * as v from "valibot";
import type { Kind } from "../work/kind";
import { ANSWER_FILE, type ContestJob, ContestJobSchema, INPUT_FILE, contestTask, hasAnswer, paperTask } from "./job";
import { ContestMain } from "./Main";

function lack({ input }: ContestJob): string | undefined {
  if (!/\S/.test(input)) return "Choose the problem, and paste its input.";
  return /^\s*[-+]?\d/.test(input) ? undefined : "The input of each of these problems starts with a number.";
}

export const contest: Kind<ContestJob, null> = {
  name: "contest",
  title: "Contest answer",
  blurb: "Check your output for airline, abcd or lshapes, and see any input worked step by step.",
  starts: {
    empty: { label: "Check my answer", name: "My test", job: () => ({ problem: "abcd", input: "", answer: "" }) },
    example: {
      label: "Example test",
      name: "Example test",
      job: () => ({ problem: "lshapes", input: "4\n1 2\n", answer: "B.CC\nBBAC\nCAAB\nCCBB\n" }),
    },
  },
  jobSchema: ContestJobSchema,
  planSchema: v.null(),
  lack,
  solveTask: contestTask,
  fileTitles: () => [
    { file: INPUT_FILE, title: "The input", holds: "text" },
    { file: ANSWER_FILE, title: "Your output", holds: "text" },
  ],
  headline: (job) => (hasAnswer(job) ? "Right: every rule is kept" : "Here is a right answer"),
  mends: () => [],
  paperTask,
  Main: ContestMain,
};
