// The rooms of an exam, with a name for each room and each desk.
import type { InputFile } from "../engine/task";
import { type Cell, cellsOf, isPlace, lettered } from "../grid/drawing";
import { csvText } from "../table/csv";
import { folded, tidy } from "../table/table";
import { type ExamJob, type Room, type Spot, differenceOf, versionNames } from "./job";

export interface NamedRoom extends Room {
  cells: Cell[][];
  /** "" where there is no desk. */
  desks: string[][];
  rowHeads: string[];
  columnHeads: string[];
}

/** These marks part one tag from the next, in a room's file or in a list's cell. */
export const tidyTag = (text: string): string => tidy(text.replace(/[+,;:]/g, " "));

/** Numbers the lines that have a desk, so that an aisle does not count. */
function countLines(hasDesk: boolean[], name: (index: number) => string): string[] {
  let next = 0;
  return hasDesk.map((has) => (has ? name(next++) : ""));
}

const numbered = (index: number): string => String(index + 1);

/** Rows count from the front. A broken desk keeps its name, so that breaking one renames none. */
function nameDesks(room: Room, naming: ExamJob["naming"]): Omit<NamedRoom, keyof Room> {
  const cells = cellsOf(room.drawing);
  const namesBy = (name: (row: number, column: number, cell: Cell) => string): string[][] =>
    cells.map((line, row) => line.map((cell, column) => (isPlace(cell) ? name(row, column, cell) : "")));

  if (naming === "positions") {
    const desks = namesBy((row, column) => `R${row + 1}C${column + 1}`);
    return {
      cells,
      desks,
      rowHeads: cells.map((_, row) => numbered(row)),
      columnHeads: cells[0].map((_, i) => numbered(i)),
    };
  }

  const fromFront = <Item>(items: Item[]): Item[] => (room.front === "top" ? items : items.toReversed());
  const counts = cells.map((line) => line.filter(isPlace).length);
  const rowHeads = fromFront(countLines(fromFront(counts).map(Boolean), naming === "letters" ? lettered : numbered));
  const columnHeads = countLines(
    cells[0].map((_, column) => cells.some((line) => isPlace(line[column]))),
    numbered,
  );

  function runningNumber(row: number, column: number): string {
    const rowsAhead = room.front === "top" ? counts.slice(0, row) : counts.slice(row + 1);
    return numbered(rowsAhead.reduce((sum, count) => sum + count, cells[row].slice(0, column).filter(isPlace).length));
  }

  const desks = namesBy(
    (row, column, { name }) =>
      name ?? (naming === "letters" ? rowHeads[row] + columnHeads[column] : runningNumber(row, column)),
  );
  return { cells, desks, rowHeads, columnHeads };
}

/** A room's name is its file's, so each must differ, and have nothing that a path gives a meaning to. */
export function hallOf({ rooms, naming }: ExamJob): NamedRoom[] {
  const taken = new Set<string>();
  return rooms.map((room, index) => {
    const wanted = tidy(room.name.replace(/[/\\:]/g, "-")).replace(/^\.+/, "") || `Room ${index + 1}`;
    let name = wanted;
    for (let copy = 2; taken.has(folded(name)); copy++) name = `${wanted} (${copy})`;

    taken.add(folded(name));
    return { ...room, name, ...nameDesks(room, naming) };
  });
}

/** Undefined if nobody can sit there now. */
export function deskAt(hall: NamedRoom[], spot: Spot): { roomName: string; desk: string } | undefined {
  const room = hall.find(({ key }) => key === spot.room);
  if (room?.cells[spot.row]?.[spot.column]?.kind !== "open") return undefined;
  return { roomName: room.name, desk: room.desks[spot.row][spot.column] };
}

export function tagsIn(job: ExamJob): string[] {
  if (job.naming === "positions") return [];
  const cells = job.rooms.flatMap(({ drawing }) => cellsOf(drawing).flat());
  return [...new Set(cells.flatMap((cell) => (cell.kind === "open" ? (cell.tags ?? []) : [])))];
}

/** The name of the version that is pinned to a desk, if pins count. */
export function pinNamer(job: ExamJob): (cell: Cell) => string | undefined {
  if (job.naming !== "positions" || differenceOf(job) !== "version") return () => undefined;

  const names = versionNames(job);
  return ({ pin }) => names[job.versions.rows.findIndex(({ key }) => key === pin)];
}

export const roomFileName = ({ name }: NamedRoom): string => `rooms/${name}.csv`;

export function roomFiles(job: ExamJob, hall: NamedRoom[]): InputFile[] {
  const pinOf = pinNamer(job);

  // The + keeps the library from taking an unusual name for a caption.
  function labelled(cell: Cell, desk: string): string {
    if (cell.kind === "open") return `${desk} +${(cell.tags ?? []).join(" +")}`;
    return cell.kind === "broken" ? "x" : "";
  }

  const unlabelled = (cell: Cell): string => (cell.kind === "open" ? (pinOf(cell) ?? "-") : "");
  const markOf = job.naming === "positions" ? unlabelled : labelled;

  return hall.map((room) => {
    const rows = room.cells.map((line, row) => line.map((cell, column) => markOf(cell, room.desks[row][column])));
    if (room.front === "bottom" && job.naming !== "positions") rows.push(["Front"]);
    return { role: "map", name: roomFileName(room), text: csvText(rows) };
  });
}
