// A list comes with grades, addresses and passport numbers. Only the columns that the job uses may outlast the visit.
import type { Table } from "../table/table";

const hasList = (job: unknown): job is { list: Table } => typeof job === "object" && job !== null && "list" in job;

/** Also drops the columns that a later job of the same work no longer uses. Gives the same object if none goes. */
export function withoutUnusedColumns<Job>(job: Job, later: Job = job): Job {
  if (!hasList(job) || !hasList(later)) return job;

  const unused = new Set(
    [...job.list.columns, ...later.list.columns].filter(({ role }) => !role).map(({ key }) => key),
  );
  const columns = job.list.columns.filter(({ key }) => !unused.has(key));
  if (columns.length === job.list.columns.length) return job;

  const rows = job.list.rows.map(({ key, cells }) => ({
    key,
    cells: Object.fromEntries(columns.map((column) => [column.key, cells[column.key] ?? ""])),
  }));
  return { ...job, list: { columns, rows } };
}
