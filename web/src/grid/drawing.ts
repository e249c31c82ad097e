// What the user has drawn: a room, a quilt, a cabin or a region.
import * as v from "valibot";
import { wholeNumber } from "../work/keys";

export const MOST_SIDE = 100;

const CellSchema = v.object({
  /** Only a cabin tells an aisle from a gap, or has cells that are taken. */
  kind: v.picklist(["open", "gap", "aisle", "broken", "taken"]),
  tags: v.optional(v.array(v.string())),
  name: v.optional(v.string()),
  /** The key of the fabric or the version that must go there. */
  pin: v.optional(v.string()),
});

/** `cells` may reach past the rows and columns, so that nothing is lost by making a drawing smaller for a while. */
export const DrawingSchema = v.pipe(
  v.object({
    rows: wholeNumber(1, MOST_SIDE),
    columns: wholeNumber(1, MOST_SIDE),
    cells: v.array(v.array(CellSchema)),
  }),
  v.check(({ rows, columns, cells }) => cells.length >= rows && cells.every((row) => row.length >= columns)),
);

export type Cell = v.InferOutput<typeof CellSchema>;
export type Drawing = v.InferOutput<typeof DrawingSchema>;

/** Each counts from 0. */
export interface Point {
  room: number;
  row: number;
  column: number;
}

export const OPEN: Cell = { kind: "open" };
export const GAP: Cell = { kind: "gap" };
export const AISLE: Cell = { kind: "aisle" };

export const pointKey = ({ room, row, column }: Point): string => `${room},${row},${column}`;
export const isPlace = ({ kind }: Cell): boolean => kind !== "gap" && kind !== "aisle";
const hasTag = (cell: Cell, tag: string): boolean => cell.tags?.includes(tag) ?? false;

export const drawingOf = (cells: Cell[][]): Drawing => ({ rows: cells.length, columns: cells[0].length, cells });

/** From a row of marks, repeated: "-" is a place, "." a gap and "|" an aisle. */
export function plainDrawing(rows: number, marks: string): Drawing {
  const row = [...marks].map((mark) => ({ "-": OPEN, "|": AISLE })[mark] ?? GAP);
  return drawingOf(Array.from({ length: rows }, () => row));
}

export const cellsOf = ({ rows, columns, cells }: Drawing): Cell[][] =>
  cells.slice(0, rows).map((row) => row.slice(0, columns));

/** The cell that carries a line on: a gap or an aisle if most of the line is one, and otherwise a plain place. */
function continuation(line: Cell[]): Cell {
  const isMostly = (kind: string): boolean => line.filter((cell) => cell.kind === kind).length > line.length / 2;
  return [GAP, AISLE].find(({ kind }) => isMostly(kind)) ?? OPEN;
}

const newRowAfter = (rows: Cell[][]): Cell[] =>
  rows[0].map((_, column) => continuation(rows.map((row) => row[column])));
const newCellAfter = (row: Cell[]): Cell => (row.some(isPlace) ? OPEN : GAP);
const isJust = (cell: Cell, { kind }: Cell): boolean =>
  cell.kind === kind && !cell.tags?.length && !cell.name && !cell.pin;

/** Lines out of sight are kept only up to the last that has something drawn in it. The rest can follow later aisles. */
function withoutPlainMargins({ rows, columns, cells }: Drawing): Drawing {
  const newRow = newRowAfter(cells.slice(0, rows));
  const height =
    cells.findLastIndex((row, index) => index < rows || row.some((cell, i) => !isJust(cell, newRow[i]))) + 1;

  const widthOf = (row: Cell[]): number => {
    const newCell = newCellAfter(row.slice(0, columns));
    return row.findLastIndex((cell, index) => index < columns || !isJust(cell, newCell)) + 1;
  };
  const width = Math.max(...cells.map(widthOf));
  return { rows, columns, cells: cells.slice(0, height).map((row) => row.slice(0, width)) };
}

export function resized(drawing: Drawing, rows: number, columns: number): Drawing {
  const width = Math.max(columns, drawing.cells[0].length);
  const cells = drawing.cells.map((row) => {
    const added = newCellAfter(row.slice(0, drawing.columns));
    return Array.from({ length: width }, (_, column) => row[column] ?? added);
  });

  const newRow = newRowAfter(cells.slice(0, drawing.rows));
  while (cells.length < rows) cells.push(newRow);
  return withoutPlainMargins({ rows, columns, cells });
}

export function painted(drawing: Drawing, points: Point[], change: (cell: Cell) => Cell): Drawing {
  const cells = drawing.cells.map((row) => [...row]);
  for (const { row, column } of points) cells[row][column] = change(drawing.cells[row][column]);
  return { ...drawing, cells };
}

/** Something to draw with, and to rub out with. */
export interface Brush {
  isOn: (cell: Cell) => boolean;
  on: (cell: Cell) => Cell;
  off: (cell: Cell) => Cell;
}

/** A stroke over cells that all have the mark already rubs it out. */
export function brushed(drawing: Drawing, points: Point[], brush: Brush): Drawing {
  const cells = points.map(({ row, column }) => drawing.cells[row][column]);
  const open = cells.filter((cell) => brush.isOn(brush.on(cell)));
  return painted(drawing, points, open.every(brush.isOn) ? brush.off : brush.on);
}

export const kindBrush = (kind: Cell["kind"]): Brush => ({
  isOn: (cell) => cell.kind === kind,
  on: (cell) => ({ ...cell, kind }),
  off: (cell) => ({ ...cell, kind: "open" }),
});

export const pinBrush = (pin: string): Brush => ({
  isOn: (cell) => cell.kind === "open" && cell.pin === pin,
  on: (cell) => (cell.kind === "open" ? { ...cell, pin } : cell),
  off: (cell) => ({ ...cell, pin: undefined }),
});

/** `excludes` tells which other tags a place cannot have as well. */
export function tagBrush(tag: string, excludes: (other: string) => boolean = () => false): Brush {
  const others = (cell: Cell): string[] => (cell.tags ?? []).filter((other) => other !== tag && !excludes(other));
  return {
    isOn: (cell) => isPlace(cell) && hasTag(cell, tag),
    on: (cell) => (isPlace(cell) ? { ...cell, tags: [...others(cell), tag] } : cell),
    off: (cell) => ({ ...cell, tags: others(cell) }),
  };
}

/** A, B, ..., Z, AA, AB, ... */
export const lettered = (index: number): string =>
  (index < 26 ? "" : lettered(Math.floor(index / 26) - 1)) + String.fromCharCode("A".charCodeAt(0) + (index % 26));
