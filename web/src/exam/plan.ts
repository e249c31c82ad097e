// Reading a seating plan, comparing two, and changing one by hand.
import type { Report } from "../engine/task";
import { type Role, type Row, folded, personName, valueOf, withValues, withoutValues } from "../table/table";
import type { Moves } from "../work/kind";
import { counted } from "../work/words";
import { deskAt, hallOf } from "./hall";
import {
  type ExamJob,
  type ExamPlan,
  PLACE,
  ROOM,
  type Seat,
  type Spot,
  VERSION,
  differenceOf,
  versionNames,
} from "./job";

export const isSameSpot = (one: Spot, other: Spot): boolean =>
  one.room === other.room && one.row === other.row && one.column === other.column;

export const sitterAt = (plan: ExamPlan, spot: Spot): string | undefined =>
  Object.keys(plan).find((key) => isSameSpot(plan[key], spot));

const versionKeys = (job: ExamJob): Map<string, string> =>
  new Map(versionNames(job).map((name, index) => [folded(name), job.versions.rows[index].key]));

export function planOf(job: ExamJob, { people }: Report): ExamPlan | undefined {
  if (!people) return undefined;

  const rooms = new Map(hallOf(job).map((room) => [folded(room.name), room]));
  const versions = differenceOf(job) === "version" ? versionKeys(job) : new Map<string, string>();
  const seats = people.flatMap(({ key, room: roomName, row, column, colour }): [string, Seat][] => {
    const room = rooms.get(folded(roomName));
    if (!room) return [];

    const spot = { room: room.key, row: row - 1, column: column - 1 };
    const desk = room.desks[spot.row][spot.column];
    return [[key, { ...spot, roomName: room.name, desk, version: versions.get(folded(colour)) ?? "" }]];
  });
  return Object.fromEntries(seats);
}

export const moversOf = (before: ExamPlan, plan: ExamPlan): string[] =>
  Object.keys(plan).filter((key) => before[key] && !isSameSpot(before[key], plan[key]));

export function movesBetween(job: ExamJob, before: ExamPlan, plan: ExamPlan): Moves {
  const names = versionNames(job);
  const versionOf = ({ version }: Seat): string =>
    names[job.versions.rows.findIndex(({ key }) => key === version)] ?? "";
  const where = (seat: Seat, other = seat): string =>
    job.rooms.length > 1 || seat.roomName !== other.roomName ? `${seat.roomName}, ${seat.desk}` : seat.desk;

  const [moved, changed, renamed, added]: string[][] = [[], [], [], []];
  for (const row of job.list.rows) {
    const [was, now] = [before[row.key], plan[row.key]];
    if (!now) continue;

    const hasNewVersion = was?.version && was.version !== now.version && versionOf(now);
    const tell = (lines: string[], deed: string): number =>
      lines.push(
        `${personName(job.list, row)} ${deed}${hasNewVersion ? `, and now has version ${versionOf(now)}` : ""}.`,
      );

    if (!was) tell(added, `is new, in ${where(now)}`);
    else if (!isSameSpot(was, now)) tell(moved, `moves from ${where(was, now)} to ${where(now, was)}`);
    else if (hasNewVersion) tell(changed, `stays in ${where(now)}`);
    else if (was.desk !== now.desk) tell(renamed, `stays, but ${where(was)} is now called ${now.desk}`);
  }
  const gone = Object.keys(before)
    .filter((key) => !plan[key])
    .map((key) => `Whoever had ${where(before[key])} has left the list.`);

  const clauses = [
    moved.length > 0 ? `${counted(moved.length, "person", "people")} moved` : "Nobody moved",
    changed.length > 0 && `${counted(changed.length, "person has", "people have")} another version`,
    renamed.length > 0 && `${counted(renamed.length, "person's desk has", "people's desks have")} another name`,
  ];
  const isAllNew = added.length === Object.keys(plan).length;
  return {
    headline: isAllNew ? "" : clauses.filter(Boolean).join("; "),
    lines: [...moved, ...changed, ...renamed, ...added, ...gone],
  };
}

export const isLocked = (job: ExamJob, row: Row, seat: Seat): boolean =>
  valueOf(job.list, row, PLACE.name) !== "" || (row.key in job.locks && isSameSpot(job.locks[row.key], seat));

/** Whether it was a lock or the list that fixed their desks. */
export const unlocked = (job: ExamJob, keys: string[]): ExamJob => ({
  ...job,
  locks: Object.fromEntries(Object.entries(job.locks).filter(([key]) => !keys.includes(key))),
  list: withoutValues(job.list, PLACE, ({ key }) => keys.includes(key)),
});

/** Each is locked where the plan has them. An old lock on the same desk goes. */
export function locked(job: ExamJob, plan: ExamPlan, keys: string[]): ExamJob {
  const rivals = Object.keys(job.locks).filter((other) => keys.some((key) => isSameSpot(job.locks[other], plan[key])));
  const freed = unlocked(job, [...keys, ...rivals]);
  const locks = keys.map((key): [string, Spot] => [
    key,
    { room: plan[key].room, row: plan[key].row, column: plan[key].column },
  ]);
  return { ...freed, locks: { ...freed.locks, ...Object.fromEntries(locks) } };
}

/** Where two people change places the papers stay on the desks. One who goes to an empty desk takes theirs along. */
export function swapped(job: ExamJob, plan: ExamPlan, one: Spot, other: Spot): [ExamJob, ExamPlan] | undefined {
  const hall = hallOf(job);
  const next = { ...plan };
  const lockedKeys: string[] = [];

  for (const [from, to] of [
    [one, other],
    [other, one],
  ]) {
    const row = job.list.rows.find(({ key }) => plan[key] && isSameSpot(plan[key], from));
    const names = deskAt(hall, to);
    if (!names) return undefined;
    if (!row) continue;

    const ownsVersion = valueOf(job.list, row, VERSION.name) !== "";
    const { version } = plan[(ownsVersion ? undefined : sitterAt(plan, to)) ?? row.key];
    next[row.key] = { ...to, ...names, version };
    if (isLocked(job, row, plan[row.key])) lockedKeys.push(row.key);
  }

  const hasMoved = Object.keys(plan).some((key) => next[key] !== plan[key]);
  return hasMoved ? [locked(job, next, lockedKeys), next] : undefined;
}

/** Gives two people a word that they share, in a column of those who are kept apart or together. */
export function paired(job: ExamJob, role: Role, keys: string[]): ExamJob {
  const wordsOf = (row: Row): string[] => valueOf(job.list, row, role.name).split(";").map(folded).filter(Boolean);
  const taken = new Set(job.list.rows.flatMap(wordsOf));
  let number = 1;
  while (taken.has(`pair ${number}`)) number++;

  const firstColumn = job.list.columns.find((column) => column.role === role.name);
  const extended = (row: Row): string =>
    [firstColumn && row.cells[firstColumn.key], `pair ${number}`].filter(Boolean).join("; ");
  return { ...job, list: withValues(job.list, role, (row) => (keys.includes(row.key) ? extended(row) : undefined)) };
}

/** Makes the desks and versions that the list fixes, as an earlier plan's file does, into a plan that may be revised. */
export function loosened(job: ExamJob, plan: ExamPlan | undefined, freesRooms: boolean): [ExamJob, ExamPlan] {
  const hall = hallOf(job);
  const versions = versionKeys(job);
  const next = { ...plan };

  for (const row of job.list.rows) {
    const [roomName, place, version] = [ROOM, PLACE, VERSION].map(({ name }) => folded(valueOf(job.list, row, name)));
    const room = hall.length === 1 ? hall[0] : hall.find(({ name }) => folded(name) === roomName);
    const index = place && room ? room.desks.flat().findIndex((desk) => folded(desk) === place) : -1;
    if (!room || index < 0) continue;

    const spot = {
      room: room.key,
      row: Math.floor(index / room.drawing.columns),
      column: index % room.drawing.columns,
    };
    next[row.key] = {
      ...spot,
      roomName: room.name,
      desk: room.desks[spot.row][spot.column],
      version: versions.get(version) ?? "",
    };
  }

  const hasPlace = (row: Row): boolean => valueOf(job.list, row, PLACE.name) !== "";
  const list = freesRooms ? withoutValues(job.list, ROOM, hasPlace) : job.list;
  return [{ ...job, locks: {}, list: withoutValues(withoutValues(list, VERSION, hasPlace), PLACE) }, next];
}
