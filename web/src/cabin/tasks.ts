// From a cabin and its bookings to the files and options of `gridwright seat`, and back.
import { type InputFile, type Report, type Task, option, withOptions } from "../engine/task";
import { type Field, listText, rowsText } from "../table/csv";
import { type Row, cellOf, columnOf, columnsOf, isBlank, valueOf } from "../table/table";
import { EARLIER_FILE, type FileTitle } from "../work/words";
import { BOOKINGS, type CabinJob, type CabinPlan, HELD_SEAT, REMARKS } from "./job";
import { held } from "./plan";
import { cabinText } from "./seats";

const CABIN_FILE = "cabin.txt";
const BOOKINGS_FILE = "bookings.csv";
const PLAN_FILE = "seats.csv";

/** The library tells how to read a column of remarks from its header, so that stays as it is. */
function givenFields({ list }: CabinJob): Field[] {
  const roles = BOOKINGS.roles.map(({ name }) => name).filter((role) => role !== REMARKS && columnOf(list, role));
  return [
    ...roles.map((role): Field => ({ header: role, value: (row) => valueOf(list, row, role) })),
    ...columnsOf(list, REMARKS).map((column): Field => ({
      header: column.header,
      value: (row) => cellOf(row, column),
    })),
  ];
}

/** A row's key is its passenger's ID, so that mending a spelling moves nobody. */
const ID: Field = { header: "id", value: ({ key }) => key };

const passengers = ({ list }: CabinJob): Row[] => list.rows.filter((row) => !isBlank(list, row));

const planFields = (job: CabinJob, plan: CabinPlan): Field[] => [
  ...givenFields(job).filter(({ header }) => header !== HELD_SEAT.name),
  { header: "seat", value: ({ key }) => plan[key]?.seat ?? "" },
  { header: "reason", value: ({ key }) => plan[key]?.reason ?? "" },
];

const planText = (job: CabinJob, plan: CabinPlan, rows: Row[]): string =>
  rowsText([ID, ...planFields(job, plan)], rows);

function fromFiles(job: CabinJob, from: CabinPlan | undefined): InputFile[] {
  const rows = passengers(job).filter(({ key }) => from?.[key]);
  return from && rows.length > 0 ? [{ role: "from", name: EARLIER_FILE, text: planText(job, from, rows) }] : [];
}

function taskWith(job: CabinJob, files: InputFile[]): Task {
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
      { role: "bookings", name: BOOKINGS_FILE, text: listText([ID, ...givenFields(job)], job.list) },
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
 * A check has no manifest, so the plan is found again. A revision and a held seat each take the place of the true reason for
 * a seat, so as little of them is used as gives just this plan. One that breaks a rule gets the check, with its fault ringed.
 */
export function paperTask(
  job: CabinJob,
  plan: CabinPlan,
  printed: CabinPlan | undefined,
  judge: (task: Task) => Report,
): Task {
  const check = checkTask(job, plan);
  const { status, code } = judge(check);
  if (status === "invalid" && code !== "unseated") return check;

  const from = printed ?? plan;
  const seated = job.list.rows.filter(({ key }) => plan[key]);
  const holding = (rows: Row[]): Task => solveTask(rows.length > 0 ? held(job, plan, rows) : job, from);

  function givesPlan(task: Task): boolean {
    const found = planOf(job, judge(task));
    return found !== undefined && job.list.rows.every(({ key }) => found[key]?.seat === plan[key]?.seat);
  }

  const movers = seated.filter(({ key }) => from[key]?.seat !== plan[key].seat);
  const tasks = [...(printed ? [] : [solveTask(job)]), holding([]), holding(movers), holding(seated)];
  return tasks.find(givesPlan) ?? check;
}

/** A swap leaves each passenger with the reason for their old seat, which is not shown. */
export function planCsv(job: CabinJob, plan: CabinPlan): string {
  const seats = Object.entries(plan).map(([key, { seat, reason }]): [string, CabinPlan[string]] => [
    key,
    { seat, reason: reason.includes(` seat ${seat} (`) ? reason : "" },
  ]);
  return rowsText(planFields(job, Object.fromEntries(seats)), passengers(job));
}

export const fileTitles = (): FileTitle[] => [
  { file: CABIN_FILE, title: "The cabin", holds: "drawing" },
  { file: BOOKINGS_FILE, title: "Bookings", holds: "table" },
  { file: PLAN_FILE, title: "The seating", holds: "drawing" },
];
