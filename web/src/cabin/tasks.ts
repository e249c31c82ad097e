// From a cabin and its bookings to the files and options of `gridwright seat`, and back.
import { type InputFile, type Report, type Task, option, withOptions } from "../engine/task";
import { csvText } from "../table/csv";
import { type Row, cellOf, columnOf, columnsOf, isBlank, valueOf, withValues } from "../table/table";
import { EARLIER_FILE, type FileTitle } from "../work/words";
import { BOOKINGS, type CabinJob, type CabinPlan, HELD_SEAT, REMARKS } from "./job";
import { cabinText } from "./seats";

const CABIN_FILE = "cabin.txt";
const BOOKINGS_FILE = "bookings.csv";
const PLAN_FILE = "seats.csv";

type Field = [header: string, value: (row: Row) => string];

/** The library tells how to read a column of remarks from its header, so that stays as it is. */
function givenFields({ list }: CabinJob): Field[] {
  const roles = BOOKINGS.roles.map(({ name }) => name).filter((role) => role !== REMARKS && columnOf(list, role));
  return [
    ...roles.map((role): Field => [role, (row) => valueOf(list, row, role)]),
    ...columnsOf(list, REMARKS).map((column): Field => [column.header, (row) => cellOf(row, column)]),
  ];
}

/** A row's key is its passenger's ID, so that mending a spelling moves nobody. */
const ID: Field = ["id", ({ key }) => key];

const tableText = (fields: Field[], rows: (Row | undefined)[]): string =>
  csvText([fields.map(([header]) => header), ...rows.map((row) => (row ? fields.map(([, value]) => value(row)) : []))]);

const passengers = ({ list }: CabinJob): Row[] => list.rows.filter((row) => !isBlank(list, row));

const seatFields = (plan: CabinPlan): Field[] => [
  ["seat", ({ key }) => plan[key]?.seat ?? ""],
  ["reason", ({ key }) => plan[key]?.reason ?? ""],
];

const withoutSeat = (fields: Field[]): Field[] => fields.filter(([header]) => header !== HELD_SEAT.name);

const planText = (job: CabinJob, plan: CabinPlan, rows: Row[]): string =>
  tableText([ID, ...withoutSeat(givenFields(job)), ...seatFields(plan)], rows);

function fromFiles(job: CabinJob, from: CabinPlan | undefined): InputFile[] {
  const rows = passengers(job).filter(({ key }) => from?.[key]);
  return from && rows.length > 0 ? [{ role: "from", name: EARLIER_FILE, text: planText(job, from, rows) }] : [];
}

/** A blank row stays as an empty line, so that a message's line tells the row. */
function taskWith(job: CabinJob, files: InputFile[]): Task {
  const rows = job.list.rows.map((row) => (isBlank(job.list, row) ? undefined : row));
  return {
    command: "seat",
    options: [
      ...option("date", job.date),
      ...option("date-order", job.dateOrder),
      ...option("as-booked", job.asBooked),
      ...option("best-effort", job.bestEffort),
      ...option("title", job.title.trim()),
    ],
    files: [
      { role: "map", name: CABIN_FILE, text: cabinText(job) },
      { role: "bookings", name: BOOKINGS_FILE, text: tableText([ID, ...givenFields(job)], rows) },
      ...files,
    ],
  };
}

export const solveTask = (job: CabinJob, from?: CabinPlan): Task =>
  withOptions(taskWith(job, fromFiles(job, from)), ...option("seed", job.seed));

export const checkTask = (job: CabinJob, plan: CabinPlan): Task =>
  taskWith(job, [{ role: "check", name: PLAN_FILE, text: planText(job, plan, passengers(job)) }]);

export function planOf(_job: CabinJob, { passengers: listed }: Report): CabinPlan | undefined {
  const seated = listed?.filter(({ seat }) => seat) ?? [];
  return seated.length > 0
    ? Object.fromEntries(seated.map(({ id, seat, reason }) => [id, { seat, reason }]))
    : undefined;
}

/**
 * A check has no manifest, so the plan is found again, as a revision. A seat that is held has "held" for its reason, so as
 * few are held as will give just this plan. If none does, as when a swap has broken a rule, the check's picture must do.
 */
export function paperTask(
  job: CabinJob,
  plan: CabinPlan,
  printed: CabinPlan | undefined,
  judge: (task: Task) => Report,
): Task {
  const from = printed ?? plan;
  const holding = (isHeld: (row: Row) => boolean): Task => {
    const list = withValues(job.list, HELD_SEAT, (row) => (isHeld(row) ? plan[row.key]?.seat : undefined));
    return solveTask({ ...job, list }, from);
  };

  function givesPlan(task: Task): boolean {
    const found = planOf(job, judge(task));
    return found !== undefined && job.list.rows.every(({ key }) => found[key]?.seat === plan[key]?.seat);
  }

  const tasks = [holding(({ key }) => from[key]?.seat !== plan[key]?.seat), holding(() => true)];
  return tasks.find(givesPlan) ?? checkTask(job, plan);
}

/** The reasons are fresh ones where they can be had, since a swap leaves each passenger with that of their old seat. */
export function planCsv(job: CabinJob, plan: CabinPlan, paper: () => Report): string {
  const bare = Object.fromEntries(Object.entries(plan).map(([key, { seat }]) => [key, { seat, reason: "" }]));
  return tableText([...withoutSeat(givenFields(job)), ...seatFields(planOf(job, paper()) ?? bare)], passengers(job));
}

export const fileTitles = (): FileTitle[] => [
  { file: CABIN_FILE, title: "The cabin", holds: "drawing" },
  { file: BOOKINGS_FILE, title: "Bookings", holds: "table" },
  { file: PLAN_FILE, title: "The seating", holds: "drawing" },
];
