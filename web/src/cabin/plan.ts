// Comparing two seatings, and changing one by hand.
import { type Row, personName, valueOf, withValues, withoutValues } from "../table/table";
import type { Moves } from "../work/kind";
import { counted } from "../work/words";
import { type CabinJob, type CabinPlan, HELD_SEAT } from "./job";

export const passengerName = ({ list }: CabinJob, row: Row): string =>
  personName(list, row) || `Passenger ${list.rows.indexOf(row) + 1}`;
export const isHeld = ({ list }: CabinJob, row: Row): boolean => valueOf(list, row, HELD_SEAT.name) !== "";

/** An adult and the infant on their lap have one seat. */
export const sittersOf = ({ list }: CabinJob, plan: CabinPlan, seat: string): Row[] =>
  list.rows.filter(({ key }) => plan[key]?.seat === seat);

export const moversOf = ({ list }: CabinJob, before: CabinPlan, plan: CabinPlan): Row[] =>
  list.rows.filter(({ key }) => before[key] && plan[key] && before[key].seat !== plan[key].seat);

export function movesBetween(job: CabinJob, before: CabinPlan, plan: CabinPlan): Moves {
  const moved = moversOf(job, before, plan).map(
    (row) => `${passengerName(job, row)} moves from ${before[row.key].seat} to ${plan[row.key].seat}.`,
  );
  const added = job.list.rows
    .filter(({ key }) => plan[key] && !before[key])
    .map((row) => `${passengerName(job, row)} is new, in ${plan[row.key].seat}.`);
  return {
    headline: moved.length > 0 ? `${counted(moved.length, "passenger")} moved` : "Nobody moved",
    lines: [...moved, ...added],
  };
}

export const held = (job: CabinJob, plan: CabinPlan, rows: Row[]): CabinJob => ({
  ...job,
  list: withValues(job.list, HELD_SEAT, (row) => (rows.includes(row) ? plan[row.key].seat : undefined)),
});

/** Their seats go into the plan, from which they move only if they must. */
export function released(job: CabinJob, plan: CabinPlan | undefined, rows: Row[]): [CabinJob, CabinPlan] {
  const from = { ...plan };
  for (const row of rows) from[row.key] ??= { seat: valueOf(job.list, row, HELD_SEAT.name), reason: "" };
  return [{ ...job, list: withoutValues(job.list, HELD_SEAT, (row) => rows.includes(row)) }, from];
}

export function swapped(job: CabinJob, plan: CabinPlan, one: string, other: string): [CabinJob, CabinPlan] | undefined {
  const movers = [one, other].flatMap((seat) => sittersOf(job, plan, seat));
  if (movers.length === 0) return undefined;

  const next = { ...plan };
  for (const { key } of movers) next[key] = { ...plan[key], seat: plan[key].seat === one ? other : one };

  const holders = movers.filter((row) => isHeld(job, row));
  return [holders.length > 0 ? held(job, next, holders) : job, next];
}
