// Comparing two grids, and changing one by hand.
import { type Point, painted } from "../grid/drawing";
import type { Moves } from "../work/kind";
import { counted } from "../work/words";
import { EMPTY, type QuiltJob, type QuiltPlan, fabricsOf } from "./job";

/** A place that is new, or has gone, has not changed. */
export const hasChanged = (before: QuiltPlan, plan: QuiltPlan, { row, column }: Point): boolean =>
  Boolean(before[row]?.[column] && plan[row]?.[column]) && before[row][column] !== plan[row][column];

export const changedPoints = (before: QuiltPlan, plan: QuiltPlan): Point[] =>
  plan
    .flatMap((line, row) => line.map((_, column) => ({ room: 0, row, column })))
    .filter((point) => hasChanged(before, plan, point));

export function movesBetween(job: QuiltJob, before: QuiltPlan, plan: QuiltPlan): Moves {
  const names = new Map(fabricsOf(job).map(({ key, name }) => [key, name])).set(EMPTY, "nothing");
  const lines = changedPoints(before, plan).map(({ row, column }) => {
    const was = names.get(before[row][column]);
    return `Row ${row + 1}, column ${column + 1}: ${names.get(plan[row][column])}${was ? `, in place of ${was}` : ""}.`;
  });
  return { headline: lines.length > 0 ? `${counted(lines.length, "block")} changed` : "No block changed", lines };
}

/** Pins to each point what the plan has there. */
export function pinned(job: QuiltJob, plan: QuiltPlan, points: Point[]): QuiltJob {
  const drawing = points.reduce(
    (next, point) => painted(next, [point], (cell) => ({ ...cell, pin: plan[point.row][point.column] })),
    job.drawing,
  );
  return { ...job, drawing };
}

export const unpinned = (job: QuiltJob): QuiltJob => ({
  ...job,
  drawing: { ...job.drawing, cells: job.drawing.cells.map((line) => line.map(({ kind }) => ({ kind }))) },
});

/** A pin goes with its block. */
export function swapped(job: QuiltJob, plan: QuiltPlan, one: Point, other: Point): [QuiltJob, QuiltPlan] | undefined {
  const [first, second] = [one, other].map(({ row, column }) => plan[row]?.[column]);
  if (!first || !second || first === second) return undefined;

  const next = plan.map((line) => [...line]);
  next[one.row][one.column] = second;
  next[other.row][other.column] = first;

  const cellOf = ({ row, column }: Point) => job.drawing.cells[row][column];
  const drawing = painted(
    painted(job.drawing, [one], () => cellOf(other)),
    [other],
    () => cellOf(one),
  );
  return [{ ...job, drawing }, next];
}
