// A piece of work as it is stored in the browser and saved to a file: format version 2.
import * as v from "valibot";
import { KeySchema, newKey } from "./keys";
import type { Kind, KindName } from "./kind";

export const FORMAT = "gridwright-work";
export const VERSION = 2;

export interface Answer<Job, Plan> {
  /** In milliseconds since 1970. */
  at: number;
  label: string;
  job: Job;
  plan: Plan;
  /** An answer that was revised from another has the same. */
  series: string;
  warnings: string[];
  /** Printed or downloaded, so that others may be going by it. */
  isHandedOut: boolean;
}

export interface Work<Job = unknown, Plan = unknown> {
  format: typeof FORMAT;
  version: typeof VERSION;
  kind: KindName;
  name: string;
  job: Job;
  plan?: Plan;
  /** False if the plan answers an earlier job, and has yet to be revised for this one. */
  isCurrent: boolean;
  series: string;
  warnings: string[];
  /** The oldest first. */
  answers: Answer<Job, Plan>[];
}

export const newWork = <Job>(kind: KindName, name: string, job: Job): Work<Job> => ({
  format: FORMAT,
  version: VERSION,
  kind,
  name,
  job,
  isCurrent: false,
  series: newKey(),
  warnings: [],
  answers: [],
});

const HeadSchema = v.object({ format: v.literal(FORMAT), version: v.number(), kind: v.string() });

function schemaOf({ name, jobSchema, planSchema }: Kind): v.GenericSchema<Work> {
  const shared = { job: jobSchema, series: KeySchema, warnings: v.array(v.string()) };
  const answer = v.object({ ...shared, at: v.number(), label: v.string(), plan: planSchema, isHandedOut: v.boolean() });

  return v.object({
    ...shared,
    format: v.literal(FORMAT),
    version: v.literal(VERSION),
    kind: v.literal(name),
    name: v.string(),
    plan: v.optional(planSchema),
    isCurrent: v.boolean(),
    answers: v.array(answer),
  });
}

/** Throws an error that says why, in words that follow the work's name. */
export function parseWork(data: unknown, kinds: Kind[]): Work {
  if (!v.is(HeadSchema, data)) throw new Error("is not work that gridwright saved");

  const kind = kinds.find(({ name }) => name === data.kind);
  if (data.version > VERSION || !kind) throw new Error("was saved by a later gridwright; open it with that one");

  const parsed = v.safeParse(schemaOf(kind), data, { abortEarly: true });
  if (!parsed.success) throw new Error(`is damaged, at ${v.getDotPath(parsed.issues[0])}; open another copy of it`);
  return parsed.output;
}
