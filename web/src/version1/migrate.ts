// From a sheet of format version 1 to work of today's.
import { BOOKINGS, type CabinJob, emptyCabin } from "../cabin/job";
import type { ContestJob } from "../contest/job";
import { bytesOfBase64, localEngine } from "../engine/library";
import { type ExamJob, GROUP, ROSTER, emptyExam, newRoom, versionsTable } from "../exam/job";
import { AISLE, type Cell, type Drawing, GAP, OPEN, drawingOf } from "../grid/drawing";
import { type PuzzleJob, emptyPuzzle, newEntry } from "../puzzle/job";
import { type QuiltJob, emptyQuilt, fabricsTable } from "../quilt/job";
import { type TableForm, tableOf } from "../table/import";
import { type Table, folded, makeTable, tidy, withRole } from "../table/table";
import { type Work, newWork } from "../work/work";
import { findAisles, hasSeats } from "./aisles";
import type { OldSheet, Sheet } from "./stored";

const SEATS: Record<string, Cell> = {
  "#": { kind: "taken" },
  x: { kind: "broken" },
  E: { kind: "open", tags: ["exit"] },
  "+": { kind: "open", tags: ["accessible"] },
};

/** Text that cannot be read as a table becomes a row for each line, so that the user can mend it. */
function listOf({ table }: Sheet, form: TableForm, empty: Table): Table {
  const bytes = table.fileData === undefined ? new TextEncoder().encode(table.text) : bytesOfBase64(table.fileData);
  const listed = localEngine().readTable(form.kind, "list.csv", bytes);
  if (listed.rows?.length) return tableOf(listed, form);

  const lines = table.fileData === undefined ? table.text.split("\n").filter(tidy) : [];
  const rows = lines.map((line) => [line]);
  return rows.length > 0 ? makeTable([["Name", "name"]], rows) : empty;
}

/** `colours` has a row for each of the sheet's entries. */
function pinnedDrawing({ cells, entries }: Sheet, colours: Table): Drawing {
  function cellOf(mark: string): Cell {
    const row = mark === "-" ? undefined : colours.rows[entries.findIndex(({ name }) => folded(name) === folded(mark))];
    return row ? { kind: "open", pin: row.key } : OPEN;
  }
  return drawingOf(cells.map((line) => line.map((mark) => (mark ? cellOf(mark) : GAP))));
}

function examOf(sheet: Sheet): ExamJob {
  const { entries, choices, seed } = sheet;
  const empty = emptyExam();
  const versions = versionsTable(entries.map(({ name, quantity }) => [name, quantity]));
  const list = listOf(sheet, ROSTER, empty.list);
  const group = list.columns.find(({ header }) => folded(header) === folded(choices["group-by"] ?? ""));

  return {
    ...empty,
    rooms: [{ ...newRoom("hall"), drawing: pinnedDrawing(sheet, versions) }],
    naming: "positions",
    list: group ? withRole(list, group.key, GROUP) : list,
    versions,
    apart: choices.apart ?? "",
    bestEffort: Boolean(choices["best-effort"]),
    seed,
  };
}

function quiltOf(sheet: Sheet): QuiltJob {
  const { entries, choices, seed } = sheet;
  const list = fabricsTable(entries.map(({ name, quantity, display = "" }) => [display, name, quantity]));

  return {
    ...emptyQuilt(),
    drawing: pinnedDrawing(sheet, list),
    list,
    rule: { apart: choices.apart ?? "", maxRun: 0 },
    spread: false,
    bestEffort: Boolean(choices["best-effort"]),
    seed,
  };
}

function cabinOf(sheet: Sheet): CabinJob {
  const { cells, choices, seed } = sheet;
  const empty = emptyCabin();
  const seatRows = cells.filter(hasSeats);
  const aisles = findAisles(seatRows);
  const isAisle = (line: string[], column: number): boolean => aisles[seatRows.indexOf(line)]?.[column] ?? false;

  const cellsNow = cells.map((line) =>
    line.map((mark, column) => {
      if (mark) return SEATS[mark] ?? OPEN;
      return isAisle(line, column) ? AISLE : GAP;
    }),
  );

  return {
    ...empty,
    drawing: drawingOf(cellsNow),
    list: listOf(sheet, BOOKINGS, empty.list),
    date: choices.date ?? "",
    dateOrder: (["dmy", "mdy"] as const).find((order) => order === choices["date-order"]) ?? "",
    asBooked: Boolean(choices["as-booked"]),
    bestEffort: Boolean(choices["best-effort"]),
    seed,
  };
}

/** Its choice of a count needs nothing, since a count now stands beside every tiling. */
const puzzleOf = ({ cells, entries, choices, seed }: Sheet): PuzzleJob => ({
  ...emptyPuzzle(),
  drawing: drawingOf(cells.map((line) => line.map((mark) => (mark ? OPEN : GAP)))),
  entries: entries.filter(({ name }) => tidy(name)).map(({ name, quantity }) => newEntry(tidy(name), quantity)),
  noFlip: Boolean(choices["no-flip"]),
  noRotate: Boolean(choices["no-rotate"]),
  goal: choices.partial ? "partial" : "all",
  seed,
});

function contestOf({ choices }: Sheet): ContestJob {
  const problems: Record<string, ContestJob["problem"]> = { seat: "airline", colour: "abcd" };
  return { problem: problems[choices.problem] ?? "lshapes", input: choices.input ?? "", answer: choices.answer ?? "" };
}

export function migrated({ start, name, sheet }: OldSheet): Work {
  const jobs = { exam: examOf, quilt: quiltOf, flight: cabinOf, puzzle: puzzleOf, contest: contestOf };
  return newWork(start === "flight" ? "cabin" : start, name, jobs[start](sheet));
}
