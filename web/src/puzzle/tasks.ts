// From a puzzle to the files and options of `gridwright tile`, and back.
import { type InputFile, type Option, type Report, type Task, option, withOptions } from "../engine/task";
import { cellsOf, isPlace } from "../grid/drawing";
import { csvText } from "../table/csv";
import { tidy } from "../table/table";
import type { FileTitle } from "../work/words";
import { isLonePiece, membersOf } from "./catalogue";
import { type Entry, type Piece, type PuzzleJob, type PuzzlePlan, newEntry } from "./job";

const REGION_FILE = "region.txt";
const BOARD_FILE = "board.csv";
const PIECES_FILE = "pieces.txt";
const TILING_FILE = "tiling.txt";

/** A good cover comes in the first seconds, and its proof may take for ever. */
const MOST_COVER_SECONDS = 5;

/** The quantity after one is used. Undefined if there was none to use. */
function lessOne(quantity: string): string | undefined {
  const text = tidy(quantity).replaceAll(" ", "");
  const most = /(\d+)$/.exec(text)?.[1];
  return most !== undefined && Number(most) === 0
    ? undefined
    : text.replace(/\d+/g, (count) => String(Math.max(Number(count) - 1, 0)));
}

function spelledOut({ entries }: PuzzleJob): Entry[] {
  const usual = isLonePiece(entries) ? "any" : "1";
  return entries.map((entry) => ({ ...entry, quantity: tidy(entry.quantity) || usual }));
}

/** The library takes a locked piece as already laid, and its stock as only the pieces still to lay. */
function lessLocks(job: PuzzleJob): { entries: Entry[]; laid: Piece[] } {
  let entries = spelledOut(job);
  const laid: Piece[] = [];

  for (const piece of job.locks) {
    const own = entries.find(({ name }) => name.toLowerCase() === piece.name.toLowerCase());
    const source = own ?? entries.find(({ name }) => membersOf(name, job.noFlip).includes(piece.name));
    const quantity = source && lessOne(source.quantity);
    if (quantity === undefined) continue;

    entries = own
      ? entries.map((entry) => (entry === own ? { ...own, quantity } : entry))
      : [...entries, newEntry(piece.name, quantity)];
    laid.push(piece);
  }
  return { entries, laid };
}

function gridText(job: PuzzleJob, pieces: Piece[]): string[][] {
  const marks: string[][] = cellsOf(job.drawing).map((line) => line.map(({ kind }) => (kind === "open" ? "-" : ".")));
  for (const { letter, cells } of pieces) {
    for (const [row, column] of cells) if (marks[row]?.[column]) marks[row][column] = letter;
  }
  return marks;
}

const textOf = (marks: string[][]): string => marks.map((line) => `${line.join("")}\n`).join("");

function taskWith(job: PuzzleJob, entries: Entry[], files: InputFile[]): Task {
  const drawn = entries.flatMap(({ name, shape }) => (shape ? [`${name}\n${shape.join("\n")}\n`] : []));
  return {
    command: "tile",
    options: [
      ["pieces", entries.map(({ name, quantity }) => `${name}=${quantity}`).join(",")],
      ...option("no-flip", job.noFlip),
      ...option("no-rotate", job.noRotate),
      ...option("partial", job.goal === "partial"),
      ...option("most", job.goal === "most"),
      ...option("title", job.title.trim()),
    ],
    files: [...files, ...(drawn.length > 0 ? [{ role: "piece-file", name: PIECES_FILE, text: drawn.join("\n") }] : [])],
  };
}

/** What is left of the puzzle, around its locks. */
function restTask(job: PuzzleJob): Task {
  const { entries, laid } = lessLocks(job);
  return taskWith(job, entries, [{ role: "map", name: REGION_FILE, text: textOf(gridText(job, laid)) }]);
}

export function solveTask(job: PuzzleJob): Task {
  if (job.goal === "most")
    return withOptions(restTask(job), ...option("seed", job.seed), ...option("time-limit", MOST_COVER_SECONDS));
  if (job.place > 0)
    return withOptions(restTask(job), ...option("limit", job.place), ...option("distinct", job.distinct));
  return withOptions(restTask(job), ...option("seed", job.seed));
}

export const countTask = (job: PuzzleJob): Task =>
  withOptions(restTask(job), ["count"], ...option("distinct", job.distinct));

const tilingFile = (job: PuzzleJob, plan: PuzzlePlan): InputFile => ({
  role: "check",
  name: TILING_FILE,
  text: textOf(gridText(job, plan)),
});

export const checkTask = (job: PuzzleJob, plan: PuzzlePlan): Task =>
  taskWith(job, spelledOut(job), [
    { role: "map", name: REGION_FILE, text: textOf(gridText(job, [])) },
    tilingFile(job, plan),
  ]);

/** A board whose cells all have names is printed with them, so that a calendar shows its date. */
export function paperTask(job: PuzzleJob, plan: PuzzlePlan): Task {
  const cells = cellsOf(job.drawing);
  if (!cells.flat().every((cell) => cell.name || !isPlace(cell))) return checkTask(job, plan);

  const board = {
    role: "map",
    name: BOARD_FILE,
    text: csvText(cells.map((line) => line.map((cell) => (isPlace(cell) ? (cell.name ?? "") : "")))),
  };
  const holes = cells.flat().flatMap(({ kind, name }): Option[] => (kind === "broken" ? [["hole", name]] : []));
  return withOptions(taskWith(job, spelledOut(job), [board, tilingFile(job, plan)]), ["labelled"], ...holes);
}

export function planOf(job: PuzzleJob, { pieces }: Report): PuzzlePlan | undefined {
  const found = pieces
    ?.filter(({ laid }) => !laid)
    .map(({ name, letter, cells }): Piece => ({
      name,
      letter,
      cells: cells.map(([row, column]) => [row - 1, column - 1]),
    }));
  return found && [...lessLocks(job).laid, ...found];
}

export const planCsv = (job: PuzzleJob, plan: PuzzlePlan): string =>
  csvText(gridText(job, plan).map((line) => line.map((mark) => (mark === "." ? "" : mark))));

export const fileTitles = (): FileTitle[] => [
  { file: REGION_FILE, title: "The region", holds: "drawing" },
  { file: BOARD_FILE, title: "The region", holds: "drawing" },
  { file: PIECES_FILE, title: "A drawn piece", holds: "drawing" },
  { file: TILING_FILE, title: "The tiling", holds: "drawing" },
];
