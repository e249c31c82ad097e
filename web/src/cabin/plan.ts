// Comparing two seatings, and changing one by hand.
import { type Row, personName, valueOf, withValues, withoutValues } from "../table/table";
import type { Moves } from "../work/kind";
import { counted } from "../work/words";
import { type CabinJob, type CabinPlan, HELD_SEAT } from "./job";
import { seatRowsOf } from "./seats";

const INFANT_UNDER = 2;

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
  const gone = Object.keys(before)
    .filter((key) => !plan[key])
    .map((key) => `Whoever had ${before[key].seat} no longer has a seat.`);

  const headline = moved.length > 0 ? `${counted(moved.length, "passenger")} moved` : "Nobody moved";
  return { headline: added.length === Object.keys(plan).length ? "" : headline, lines: [...moved, ...added, ...gone] };
}

const isSaidOnLap = (plan: CabinPlan, row: Row): boolean => plan[row.key].reason.includes("on the lap");

/** Of two who share a seat, which is the infant? A held seat's reason does not say. */
export function isOnLap({ list }: CabinJob, plan: CabinPlan, row: Row, age: number | undefined): boolean {
  const isInfant = (age !== undefined && age < INFANT_UNDER) || /^INF/i.test(valueOf(list, row, "type"));
  return isSaidOnLap(plan, row) || isInfant;
}

/** An infant follows its lap, and is held only if it was before. */
export function held(job: CabinJob, plan: CabinPlan, rows: Row[]): CabinJob {
  const holders = new Set(rows.filter((row) => isHeld(job, row) || !isSaidOnLap(plan, row)));
  return {
    ...job,
    list: withValues(job.list, HELD_SEAT, (row) => (holders.has(row) ? plan[row.key].seat : undefined)),
  };
}

/** For a change that only names the same seats otherwise. Everybody stays where they are. */
export function renamed(
  job: CabinJob,
  plan: CabinPlan | undefined,
  changes: Partial<CabinJob>,
): [CabinJob, CabinPlan | undefined] {
  const next = { ...job, ...changes };
  const [was, now] = [job, next].map((one) => seatRowsOf(one).flatMap(({ names }) => names));
  const nameOf = (seat: string): string | undefined => (seat ? now[was.indexOf(seat.toUpperCase())] : undefined);

  const hasHolds = job.list.rows.some((row) => isHeld(job, row));
  const list = hasHolds
    ? withValues(job.list, HELD_SEAT, (row) => nameOf(valueOf(job.list, row, HELD_SEAT.name)))
    : job.list;
  const seats = Object.entries(plan ?? {}).map(([key, { seat }]): [string, CabinPlan[string]] => [
    key,
    { seat: nameOf(seat) ?? seat, reason: "" },
  ]);
  return [{ ...next, list }, plan && Object.fromEntries(seats)];
}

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
