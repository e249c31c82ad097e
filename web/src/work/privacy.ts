// A list comes with grades, addresses and passport numbers. Only the columns that the job uses may outlast the visit.

/** The part of a job's table that matters here. */
interface List {
  columns: { key: string; role: string }[];
  rows: { key: string; cells: Record<string, string> }[];
}

const hasList = (job: unknown): job is { list: List } => typeof job === "object" && job !== null && "list" in job;

/** `retired` has the keys of the columns that were not in use when they were last seen. */
export function updateRetired(retired: Set<string>, job: unknown): void {
  for (const { key, role } of hasList(job) ? job.list.columns : []) {
    if (role) retired.delete(key);
    else retired.add(key);
  }
}

/** An earlier job also loses the columns that have been retired since, except those that name its people. */
export function withoutUnusedColumns<Job>(job: Job, retired = new Set<string>()): Job {
  if (!hasList(job)) return job;

  const columns = job.list.columns.filter(({ key, role }) => role && (role.endsWith("name") || !retired.has(key)));
  if (columns.length === job.list.columns.length) return job;

  const rows = job.list.rows.map(({ key, cells }) => ({
    key,
    cells: Object.fromEntries(columns.map((column) => [column.key, cells[column.key] ?? ""])),
  }));
  return { ...job, list: { columns, rows } };
}
