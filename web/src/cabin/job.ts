// A flight or a coach trip: what the user has said, and the seating that answers it.
import * as v from "valibot";
import { inventedName } from "../examples";
import { type Drawing, DrawingSchema, drawingOf, isPlace, plainDrawing } from "../grid/drawing";
import type { TableForm } from "../table/import";
import { type Role, TableSchema, makeTable } from "../table/table";
import type { Editor } from "../work/editor";
import { KeySchema, wholeNumber } from "../work/keys";

/** There are letters for no more. */
export const MOST_COLUMNS = 26;

export const CabinJobSchema = v.object({
  drawing: v.pipe(
    DrawingSchema,
    v.check(({ columns }) => columns <= MOST_COLUMNS),
  ),
  /** The last row then has seats where the others have aisles. */
  hasBackRow: v.boolean(),
  isNumbered: v.boolean(),
  firstRow: wholeNumber(1),
  list: TableSchema,
  date: v.string(),
  dateOrder: v.picklist(["", "dmy", "mdy"]),
  asBooked: v.boolean(),
  bestEffort: v.boolean(),
  title: v.string(),
  seed: wholeNumber(0),
});

/** By the key of a passenger's row. A reason ends with what the seat is like, which a revision goes by. */
export const CabinPlanSchema = v.record(KeySchema, v.object({ seat: v.string(), reason: v.string() }));

export type CabinJob = v.InferOutput<typeof CabinJobSchema>;
export type CabinPlan = v.InferOutput<typeof CabinPlanSchema>;
export type CabinEditor = Editor<CabinJob, CabinPlan>;
type Vehicle = Pick<CabinJob, "drawing" | "hasBackRow" | "isNumbered">;

export const HELD_SEAT: Role = { name: "seat", label: "Locked seat" };
export const REMARKS = "remarks";

/** A seat's class is a tag. One that has none is in economy. */
export const CLASS_PREFIX = "class=";
export const CLASSES = ["first", "business", "premium"];

export const BOOKINGS: TableForm = {
  kind: "bookings",
  title: "Bookings",
  noun: "passenger",
  roles: [
    { name: "booking", label: "Booking" },
    { name: "name", label: "Name" },
    { name: "first-name", label: "First name" },
    { name: "last-name", label: "Last name" },
    { name: "age", label: "Age", repeats: true },
    { name: "born", label: "Date of birth" },
    { name: "type", label: "Type, such as CHD" },
    { name: "with", label: "Child's own adult" },
    HELD_SEAT,
    { name: "class", label: "Class" },
    { name: "needs", label: "Needs" },
    { name: "prefers", label: "Prefers" },
    { name: "paid", label: "Paid for a seat" },
    { name: REMARKS, label: "May mention a need", repeats: true },
  ],
};

/** Tags are by the index of a row. */
function cabinOf(rows: number, marks: string, tags: Record<number, string[]> = {}): Drawing {
  const { cells } = plainDrawing(rows, marks);
  return drawingOf(
    cells.map((line, row) => line.map((cell) => (tags[row] && isPlace(cell) ? { ...cell, tags: tags[row] } : cell))),
  );
}

const EXIT = ["exit", "legroom"];
const BUSINESS = [`${CLASS_PREFIX}business`];
const aircraft = (drawing: Drawing): Vehicle => ({ drawing, hasBackRow: false, isNumbered: false });

export const VEHICLES: Record<string, Vehicle> = {
  "Coach, 53 seats": { drawing: cabinOf(13, "--|--"), hasBackRow: true, isNumbered: true },
  "Regional aircraft, 2 + 2": aircraft(cabinOf(19, "--|--", { 9: EXIT })),
  "Single aisle, 3 + 3": aircraft(cabinOf(30, "---|---", { 11: EXIT, 12: EXIT })),
  "Twin aisle, 2 + 4 + 2": aircraft(cabinOf(34, "--|----|--", { 0: BUSINESS, 1: BUSINESS, 2: BUSINESS, 17: EXIT })),
};

const bookingsTable = (rows: string[][]) =>
  makeTable(
    [
      ["Booking", "booking"],
      ["Name", "name"],
      ["Age", "age"],
    ],
    rows,
  );

export const emptyCabin = (): CabinJob => ({
  ...aircraft(cabinOf(10, "---|---")),
  firstRow: 1,
  list: bookingsTable([]),
  date: "",
  dateOrder: "",
  asBooked: false,
  bestEffort: false,
  title: "",
  seed: 0,
});

export function exampleCabin(): CabinJob {
  const ages = [[34, 33], [41, 8], [52], [44, 42, 9, 6], [29, 31, 1], [22, 23, 21], [67, 64], [30], [38, 12, 5]];
  const rows = ages.flatMap((party, k) =>
    party.map((age, i) => [`K${k + 1}`, inventedName(3 * k + i, k), String(age)]),
  );
  return { ...emptyCabin(), drawing: cabinOf(7, "---|---", { 3: EXIT }), list: bookingsTable(rows) };
}
