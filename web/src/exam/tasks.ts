// From an exam to the files and options of `gridwright colour`.
import { type InputFile, type Option, type Report, type Task, isSuccess, option, withOptions } from "../engine/task";
import { type Field, csvText, listText, optionHeaders, rowsText } from "../table/csv";
import { type Row, cellOf, columnOf, columnsOf, isBlank, valueOf, withoutRole } from "../table/table";
import { EARLIER_FILE, type FileTitle } from "../work/words";
import { type NamedRoom, deskAt, hallOf, roomFileName, roomFiles, tagsIn } from "./hall";
import { type ExamJob, type ExamPlan, type Seat, differenceOf, versionNames } from "./job";

const LIST_FILE = "class-list.csv";
const VERSIONS_FILE = "versions.csv";
const PLAN_FILE = "plan.csv";

// The library knows these roles, and each is written under its own name. The others go under the user's headers.
const NAMING_ROLES = ["name", "first-name", "last-name", "id"];
const ASKING_ROLES = ["needs", "prefers"];
const PLACING_ROLES = ["room", "place", "colour"];
const KNOWN_ROLES = [...NAMING_ROLES, ...ASKING_ROLES, ...PLACING_ROLES, "row", "column"];

/** This column brings each row's key back in the answer. */
const KEY_HEADER = "key";

/** Of the columns that options name, by their keys. */
export function ownHeaders({ list }: ExamJob): Map<string, string> {
  const columns = list.columns.filter(({ role }) => role && !KNOWN_ROLES.includes(role));
  return optionHeaders(columns, [...KNOWN_ROLES, KEY_HEADER]);
}

const roleFields = ({ list }: ExamJob, roles: string[]): Field[] =>
  roles
    .filter((role) => columnOf(list, role))
    .map((role) => ({ header: role, value: (row) => valueOf(list, row, role) }));

function ownFields(job: ExamJob): Field[] {
  const headers = ownHeaders(job);
  return job.list.columns.flatMap((column) => {
    const header = headers.get(column.key);
    return header ? [{ header, value: (row: Row) => cellOf(row, column) }] : [];
  });
}

/** What is fixed for each person: by their row, or else by a lock. A lock waits while its desk is out of use. */
function fixedFields(job: ExamJob, hall: NamedRoom[]): Field[] {
  const hasLock = (row: Row): boolean => row.key in job.locks && !valueOf(job.list, row, "place");
  const lockOf = (row: Row) => (hasLock(row) ? deskAt(hall, job.locks[row.key]) : undefined);
  const fields: Field[] = [
    { header: "room", value: (row) => lockOf(row)?.roomName ?? valueOf(job.list, row, "room") },
    { header: "place", value: (row) => lockOf(row)?.desk ?? valueOf(job.list, row, "place") },
    ...(differenceOf(job) === "version" ? roleFields(job, ["colour"]) : []),
  ];
  return fields.filter(({ value }) => job.list.rows.some(value));
}

type SeatNamer = (seat: Seat) => { roomName: string; desk: string };

function seatFields(job: ExamJob, plan: ExamPlan, nameOf: SeatNamer): Field[] {
  const names = versionNames(job);
  const versionOf = new Map(job.versions.rows.map(({ key }, index) => [key, names[index]]));
  const colour: Field = { header: "colour", value: ({ key }) => versionOf.get(plan[key].version) ?? "" };

  return [
    { header: "room", value: ({ key }) => nameOf(plan[key]).roomName },
    { header: "place", value: ({ key }) => nameOf(plan[key]).desk },
    ...(differenceOf(job) === "version" ? [colour] : []),
  ];
}

/** The name that a seat has now. One that has gone gets a name that no desk has, in the room where it was. */
const nameNow = (hall: NamedRoom[]) => (seat: Seat) =>
  deskAt(hall, seat) ?? {
    roomName: hall.find(({ key }) => key === seat.room)?.name ?? seat.roomName,
    desk: `${seat.desk} (gone)`,
  };

const seatedRows = ({ list }: ExamJob, plan: ExamPlan): Row[] =>
  list.rows.filter((row) => plan[row.key] && !isBlank(list, row));

/** It has today's names for people, so that mending a spelling moves nobody. */
function planFiles(job: ExamJob, plan: ExamPlan, role: string, nameOf: SeatNamer): InputFile[] {
  const rows = seatedRows(job, plan);
  const text = rowsText([...roleFields(job, NAMING_ROLES), ...seatFields(job, plan, nameOf)], rows);
  return rows.length > 0 || role === "check" ? [{ role, name: role === "from" ? EARLIER_FILE : PLAN_FILE, text }] : [];
}

function versionsFile(job: ExamJob): InputFile {
  const names = versionNames(job);
  const rows = job.versions.rows.map((row, index) => [names[index], valueOf(job.versions, row, "count")]);
  return { role: "stock", name: VERSIONS_FILE, text: csvText([["name", "count"], ...rows]) };
}

function ruleOptions(job: ExamJob, hall: NamedRoom[]): Option[] {
  const headers = ownHeaders(job);
  const headersOf = (role: string): string[] => columnsOf(job.list, role).map(({ key }) => headers.get(key) ?? "");
  const hasColours = differenceOf(job) !== "nothing";
  const reserved = [
    ...tagsIn(job).filter((tag) => job.reservedTags.includes(tag)),
    ...hall.filter(({ isReserved }) => isReserved).map(({ name }) => name),
  ];

  return [
    ...option("labelled", job.naming !== "positions"),
    ...option("no-versions", !hasColours),
    ...option("apart", hasColours && job.apart),
    ...headersOf("group").flatMap((header) => option("group-by", header)),
    ...headersOf("apart").flatMap((header) => option("separate", `${header}=${job.distance}`)),
    ...headersOf("together").flatMap((header) => option("together", header)),
    ...headersOf("keep").flatMap((header) => option("keep", header)),
    ...reserved.flatMap((name) => option("reserve", name)),
    ...option("title", job.title.trim()),
    ...option("print", job.parts.join(",")),
  ];
}

function taskWith(job: ExamJob, hall: NamedRoom[], placing: Field[]): Task {
  const known = [...roleFields(job, [...NAMING_ROLES, ...ASKING_ROLES]), ...placing];
  const own = ownFields(job);

  const list = { role: "people", name: LIST_FILE, text: listText([...known, ...own], job.list) };

  // One of the user's own headers may be a word that the library knows, such as "Seat".
  const choose = (role: string): Option => [
    "column",
    `${role}=${known.some(({ header }) => header === role) ? role : ""}`,
  ];
  return {
    command: "colour",
    options: [...ruleOptions(job, hall), ...(own.length > 0 ? KNOWN_ROLES.map(choose) : [])],
    files: [...roomFiles(job, hall), ...(differenceOf(job) === "version" ? [versionsFile(job)] : []), list],
  };
}

const withFiles = (task: Task, files: InputFile[]): Task => ({ ...task, files: [...task.files, ...files] });

export function solveTask(job: ExamJob, from?: ExamPlan): Task {
  const hall = hallOf(job);
  const task = taskWith(job, hall, [...fixedFields(job, hall), { header: KEY_HEADER, value: ({ key }) => key }]);

  return withOptions(
    withFiles(task, from ? planFiles(job, from, "from", nameNow(hall)) : []),
    ["keep", KEY_HEADER],
    ...option("fewest-rooms", job.fewestRooms && hall.length > 1),
    ...option("spread", job.spread && differenceOf(job) !== "nothing"),
    ...option("best-effort", job.bestEffort),
    ...option("seed", job.seed),
  );
}

function judgingTask(job: ExamJob, plan: ExamPlan, from: InputFile[]): Task {
  const hall = hallOf(job);
  return withFiles(taskWith(job, hall, fixedFields(job, hall)), [
    ...planFiles(job, plan, "check", nameNow(hall)),
    ...from,
  ]);
}

/** Equal shares give way in a revised plan, so it is checked as a revision of itself. */
export const checkTask = (job: ExamJob, plan: ExamPlan): Task =>
  judgingTask(job, plan, planFiles(job, plan, "from", nameNow(hallOf(job))));

/** A valid plan is printed by checking it. One that breaks a rule would get only its charts that way. */
export function paperTask(
  job: ExamJob,
  plan: ExamPlan,
  printed: ExamPlan | undefined,
  judge: (task: Task) => Report,
): Task {
  const asPrinted = printed ? planFiles(job, printed, "from", (seat) => seat) : [];
  const checks = [judgingTask(job, plan, asPrinted), checkTask(job, plan)];

  return checks.find((task) => isSuccess(judge(task))) ?? withFiles(fixedTask(job, plan), asPrinted);
}

/** A best effort keeps every desk and version that the list gives. Its chart would name a pair that is not kept apart. */
function fixedTask(job: ExamJob, plan: ExamPlan): Task {
  const hall = hallOf(job);
  const list = withoutRole(withoutRole(job.list, "apart"), "together");
  const seated = { ...job, list: { ...list, rows: seatedRows(job, plan) } };
  return withOptions(taskWith(seated, hall, seatFields(job, plan, nameNow(hall))), ["best-effort"]);
}

export function planCsv(job: ExamJob, plan: ExamPlan): string {
  const given = [...roleFields(job, [...NAMING_ROLES, ...ASKING_ROLES]), ...ownFields(job)];
  const inOwnWords = (field: Field): Field => (field.header === "colour" ? { ...field, header: "version" } : field);
  return rowsText([...given, ...seatFields(job, plan, nameNow(hallOf(job))).map(inOwnWords)], seatedRows(job, plan));
}

export const fileTitles = (job: ExamJob): FileTitle[] => [
  ...hallOf(job).map((room): FileTitle => ({ file: roomFileName(room), title: room.name, holds: "drawing" })),
  { file: LIST_FILE, title: "Class list", holds: "table" },
  { file: VERSIONS_FILE, title: "Versions", holds: "table" },
  { file: PLAN_FILE, title: "The plan", holds: "drawing" },
];
