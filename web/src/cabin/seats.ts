// From a drawn cabin to its seats' names, and to the text that the library reads.
import { type Cell, cellsOf, isPlace } from "../grid/drawing";
import type { CabinJob } from "./job";

/** I and O come last, since they look like digits. */
const SEAT_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZIO";
const NO_SEAT = ".";
const MARKS: Partial<Record<Cell["kind"], string>> = { open: "-", taken: "#", broken: "x" };

/** A row with no seats is a cross aisle, and has no number. */
export interface SeatRow {
  number: string;
  cells: Cell[];
  /** A letter for each column, or a dot where the row has an aisle. */
  letters: string;
  /** "" where there is no seat. */
  names: string[];
}

export function cabinCells({ drawing, hasBackRow }: CabinJob): Cell[][] {
  const across = (cell: Cell): Cell => (cell.kind === "aisle" ? { ...cell, kind: "open" } : cell);
  return cellsOf(drawing).map((line, row) => (hasBackRow && row === drawing.rows - 1 ? line.map(across) : line));
}

/** A column has the same letter in all these rows, so that no seat's name depends on which others are missing. */
function letterColumns(rows: Cell[][]): string[] {
  let next = 0;
  return rows[0].map((_, column) => (rows.some((line) => isPlace(line[column])) ? SEAT_LETTERS[next++] : NO_SEAT));
}

export function seatRowsOf(job: CabinJob): SeatRow[] {
  const cells = cabinCells(job);
  const isBack = (row: number): boolean => job.hasBackRow && row === cells.length - 1;
  const usual = letterColumns(job.hasBackRow && cells.length > 1 ? cells.slice(0, -1) : cells);
  let nextRow = job.firstRow;
  let nextSeat = 1;

  return cells.map((line, row) => {
    const number = line.some(isPlace) ? String(nextRow++) : "";
    const letters = (isBack(row) ? letterColumns([line]) : usual).map((letter, column) =>
      line[column].kind === "aisle" ? NO_SEAT : letter,
    );
    const nameOf = (column: number): string => (job.isNumbered ? String(nextSeat++) : number + letters[column]);
    return {
      number,
      cells: line,
      letters: letters.join(""),
      names: line.map((cell, column) => (isPlace(cell) ? nameOf(column) : "")),
    };
  });
}

function rowLine({ number, cells, letters, names }: SeatRow, isNumbered: boolean): string {
  const lettersWith = (tag: string): string =>
    [...letters].filter((_, i) => isPlace(cells[i]) && cells[i].tags?.includes(tag)).join("");
  const tags = new Set(cells.filter(isPlace).flatMap((cell) => cell.tags ?? []));

  return [
    number,
    cells.map(({ kind }) => MARKS[kind] ?? NO_SEAT).join(""),
    ...[...tags].map((tag) => `${tag}:${lettersWith(tag)}`),
    ...(isNumbered ? [`names=${names.filter(Boolean).join(",")}`] : []),
  ].join(" ");
}

/** A line of letters comes first, because the library drops cross aisles before any, and again wherever they change. */
export function cabinText(job: CabinJob): string {
  const rows = seatRowsOf(job);
  let letters = rows.find(({ number }) => number)?.letters ?? "";
  const lines = [letters];

  for (const row of rows) {
    if (row.number && row.letters !== letters) {
      letters = row.letters;
      lines.push(letters);
    }
    lines.push(row.number ? rowLine(row, job.isNumbered) : NO_SEAT.repeat(row.cells.length));
  }
  return `${lines.join("\n")}\n`;
}
