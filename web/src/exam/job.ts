// An exam or a classroom: what the user has said, and the plan that answers it.
import * as v from "valibot";
import { inventedName } from "../examples";
import { DrawingSchema, lettered, painted, plainDrawing } from "../grid/drawing";
import type { TableForm } from "../table/import";
import { type Role, TableSchema, columnOf, makeTable, namesOf } from "../table/table";
import type { Editor } from "../work/editor";
import { KeySchema, newKey, wholeNumber } from "../work/keys";

export const PARTS = ["chart", "door", "register", "cards", "summary"] as const;

const RoomSchema = v.object({
  key: KeySchema,
  name: v.string(),
  drawing: DrawingSchema,
  front: v.picklist(["top", "bottom"]),
  isReserved: v.boolean(),
});

/** A desk is known by where it is, so that naming desks otherwise moves nobody. */
const spot = { room: KeySchema, row: wholeNumber(0), column: wholeNumber(0) };
const SpotSchema = v.object(spot);

export const ExamJobSchema = v.object({
  rooms: v.pipe(v.array(RoomSchema), v.minLength(1)),
  /** The library lets a version be pinned only to desks that go by their positions, and tags only the others. */
  naming: v.picklist(["letters", "numbers", "positions"]),
  list: TableSchema,
  versions: TableSchema,
  hasVersions: v.boolean(),
  /** A value of --apart, or "". */
  apart: v.string(),
  /** Between people who are kept apart. */
  distance: wholeNumber(1),
  reservedTags: v.array(v.string()),
  /** By the key of a person's row. */
  locks: v.record(KeySchema, SpotSchema),
  fewestRooms: v.boolean(),
  spread: v.boolean(),
  bestEffort: v.boolean(),
  title: v.string(),
  parts: v.array(v.picklist(PARTS)),
  seed: wholeNumber(0),
});

/** The names are as they were when the plan was made. `version` is a row's key, or "". */
const SeatSchema = v.object({ ...spot, roomName: v.string(), desk: v.string(), version: v.string() });
export const ExamPlanSchema = v.record(KeySchema, SeatSchema);

export type Room = v.InferOutput<typeof RoomSchema>;
export type Spot = v.InferOutput<typeof SpotSchema>;
export type Seat = v.InferOutput<typeof SeatSchema>;
export type ExamJob = v.InferOutput<typeof ExamJobSchema>;
export type ExamPlan = v.InferOutput<typeof ExamPlanSchema>;
export type ExamEditor = Editor<ExamJob, ExamPlan>;

export const ROOM: Role = { name: "room", label: "Room" };
export const PLACE: Role = { name: "place", label: "Locked desk" };
export const VERSION: Role = { name: "colour", label: "Locked version" };
export const GROUP: Role = { name: "group", label: "Course or group" };
export const APART: Role = { name: "apart", label: "Keep apart", repeats: true };
export const TOGETHER: Role = { name: "together", label: "Sit together", repeats: true };

export const ROSTER: TableForm = {
  kind: "roster",
  title: "Class list",
  noun: "person",
  roles: [
    { name: "name", label: "Name" },
    { name: "first-name", label: "First name" },
    { name: "last-name", label: "Last name" },
    { name: "id", label: "ID" },
    { name: "needs", label: "Needs" },
    { name: "prefers", label: "Prefers" },
    ROOM,
    PLACE,
    VERSION,
    GROUP,
    APART,
    TOGETHER,
    { name: "keep", label: "Note for the register", repeats: true },
  ],
};

export const VERSIONS: TableForm = {
  kind: "stock",
  title: "Versions",
  noun: "version",
  roles: [],
  fixedRoles: ["name", "count"],
  standIn: lettered,
};

export const versionsTable = (rows: string[][]) =>
  makeTable(
    [
      ["Version", "name"],
      ["Copies", "count"],
    ],
    rows,
  );

export const versionNames = (job: ExamJob): string[] => namesOf(job.versions, lettered);

/** What neighbours must differ in. */
export function differenceOf(job: ExamJob): "group" | "version" | "nothing" {
  if (columnOf(job.list, GROUP.name)) return "group";
  return job.hasVersions ? "version" : "nothing";
}

export const newRoom = (name: string): Room => ({
  key: newKey(),
  name,
  drawing: plainDrawing(5, "------"),
  front: "top",
  isReserved: false,
});

export const emptyExam = (): ExamJob => ({
  rooms: [newRoom("Room 1")],
  naming: "letters",
  list: makeTable([["Name", "name"]], []),
  versions: versionsTable([["A"], ["B"], ["C"], ["D"]]),
  hasVersions: true,
  apart: "",
  distance: 2,
  reservedTags: [],
  locks: {},
  fewestRooms: false,
  spread: false,
  bestEffort: false,
  title: "",
  parts: ["chart", "door"],
  seed: 0,
});

export function exampleExam(): ExamJob {
  const LEFT_HANDED = [3, 17];
  const people = Array.from({ length: 30 }, (_, i) => [inventedName(i, i), LEFT_HANDED.includes(i) ? "left" : ""]);
  const leftDesks = [1, 2, 3].map((row) => ({ room: 0, row, column: 0 }));
  const drawing = painted(plainDrawing(5, "----.----"), leftDesks, (cell) => ({ ...cell, tags: ["left"] }));

  return {
    ...emptyExam(),
    rooms: [{ ...newRoom("Hall"), drawing }],
    list: makeTable(
      [
        ["Name", "name"],
        ["Needs", "needs"],
      ],
      people,
    ),
    apart: "diagonals",
  };
}

export const withNewRoom = (job: ExamJob, name = `Room ${job.rooms.length + 1}`): ExamJob => ({
  ...job,
  rooms: [...job.rooms, newRoom(name)],
});

export const withRoom = (job: ExamJob, key: string, change: Partial<Room>): ExamJob => ({
  ...job,
  rooms: job.rooms.map((room) => (room.key === key ? { ...room, ...change } : room)),
});
