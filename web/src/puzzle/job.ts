// A tiling puzzle: what the user has said, and the tiling that answers it.
import * as v from "valibot";
import { type Cell, type Drawing, DrawingSchema, GAP, drawingOf, plainDrawing } from "../grid/drawing";
import type { Editor } from "../work/editor";
import { KeySchema, newKey, wholeNumber } from "../work/keys";

/** `name` is one that --pieces takes, which may be a set's. A piece that the user drew has its rows of "#" and ".". */
const EntrySchema = v.object({
  key: KeySchema,
  name: v.string(),
  quantity: v.string(),
  shape: v.optional(v.array(v.string())),
});

/** Its cells are rows and columns, from 0. */
const PieceSchema = v.object({
  name: v.string(),
  letter: v.pipe(v.string(), v.regex(/^[A-Za-z]$/)),
  cells: v.array(v.tuple([wholeNumber(0), wholeNumber(0)])),
});

export const PuzzleJobSchema = v.object({
  /** A cell that is "broken" is to be left showing, as a calendar's date is. */
  drawing: DrawingSchema,
  entries: v.array(EntrySchema),
  noFlip: v.boolean(),
  noRotate: v.boolean(),
  goal: v.picklist(["all", "partial", "most"]),
  locks: v.array(PieceSchema),
  /** Are tilings that differ only by a turn or a flip counted as one? */
  distinct: v.boolean(),
  /** Which of the list of tilings to show, from 1; or 0 for whichever a search finds. */
  place: wholeNumber(0),
  title: v.string(),
  seed: wholeNumber(0),
});

export const PuzzlePlanSchema = v.array(PieceSchema);

export type Entry = v.InferOutput<typeof EntrySchema>;
export type Piece = v.InferOutput<typeof PieceSchema>;
export type PuzzleJob = v.InferOutput<typeof PuzzleJobSchema>;
export type PuzzlePlan = v.InferOutput<typeof PuzzlePlanSchema>;
export type PuzzleEditor = Editor<PuzzleJob, PuzzlePlan>;

export const newEntry = (name: string, quantity = ""): Entry => ({ key: newKey(), name, quantity });

/** Other pieces or rules make another puzzle, in which no lock holds. */
export const withPieces = (job: PuzzleJob, changes: Partial<PuzzleJob>): PuzzleJob => ({
  ...job,
  ...changes,
  locks: [],
  place: 0,
});

export function withDrawing(job: PuzzleJob, drawing: Drawing): PuzzleJob {
  const isOpen = ([row, column]: [number, number]): boolean =>
    row < drawing.rows && column < drawing.columns && drawing.cells[row][column].kind === "open";
  return { ...job, drawing, locks: job.locks.filter(({ cells }) => cells.every(isOpen)), place: 0 };
}

export const emptyPuzzle = (): PuzzleJob => ({
  drawing: plainDrawing(6, "-".repeat(10)),
  entries: [],
  noFlip: false,
  noRotate: false,
  goal: "all",
  locks: [],
  distinct: false,
  place: 0,
  title: "",
  seed: 0,
});

export function examplePuzzle(): PuzzleJob {
  const isHole = (index: number): boolean => index === 3 || index === 4;
  const cells = plainDrawing(8, "--------").cells.map((line, row) =>
    line.map((cell, column) => (isHole(row) && isHole(column) ? GAP : cell)),
  );
  return { ...emptyPuzzle(), drawing: drawingOf(cells), entries: [newEntry("pentominoes")], distinct: true };
}

export const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
export const DAYS = Array.from({ length: 31 }, (_, index) => String(index + 1));

/** Of the cells with these names, only the one that is chosen is left showing. */
export function showing(drawing: Drawing, names: string[], chosen: string): Drawing {
  const shown = (cell: Cell): Cell =>
    names.includes(cell.name ?? "") ? { ...cell, kind: cell.name === chosen ? "broken" : "open" } : cell;
  return { ...drawing, cells: drawing.cells.map((line) => line.map(shown)) };
}

export function calendarPuzzle(): PuzzleJob {
  const WIDTH = 7;
  const lines = [
    MONTHS.slice(0, 6),
    MONTHS.slice(6),
    ...[0, 7, 14, 21, 28].map((first) => DAYS.slice(first, first + WIDTH)),
  ];
  const board = drawingOf(
    lines.map((names) =>
      Array.from({ length: WIDTH }, (_, i): Cell => (names[i] ? { kind: "open", name: names[i] } : GAP)),
    ),
  );

  const today = new Date();
  const drawing = showing(showing(board, MONTHS, MONTHS[today.getMonth()]), DAYS, String(today.getDate()));
  return {
    ...emptyPuzzle(),
    drawing,
    entries: "2x3 U5 P5 L5 N5 V5 Y5 Z5".split(" ").map((name) => newEntry(name, "1")),
  };
}
