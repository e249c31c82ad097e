// A puzzle's region with its tiling, and the tools that work on them.
import type { VNode } from "preact";
import { Board } from "../grid/Board";
import { type Brush, type Cell, type Point, brushed, cellsOf, kindBrush, pointKey } from "../grid/drawing";
import { type Look, type Tool, faultsOf, paleColour } from "../grid/look";
import { Count } from "./Count";
import { type Piece, type PuzzleEditor, withDrawing } from "./job";

const SIDES: [name: string, rows: number, columns: number][] = [
  ["top", -1, 0],
  ["right", 0, 1],
  ["bottom", 1, 0],
  ["left", 0, -1],
];

type PieceFinder = (row: number, column: number) => Piece | undefined;

function pieceFinder(pieces: Piece[]): PieceFinder {
  const byCell = new Map(pieces.flatMap((piece) => piece.cells.map((cell) => [cell.join(), piece] as const)));
  return (row, column) => byCell.get(`${row},${column}`);
}

function looksOf(editor: PuzzleEditor, pieceAt: PieceFinder, lockAt: PieceFinder): Look[][] {
  const faults = faultsOf(editor.verdict);

  function lookOf({ kind, name }: Cell, row: number, column: number): Look {
    const where = name ?? `Row ${row + 1}, column ${column + 1}`;
    if (kind === "broken") return { classes: "showing", text: name, label: `${where}: left showing` };
    if (kind !== "open") return { classes: "gap", label: `${where}: no cell` };

    const isFault = faults.has(pointKey({ room: 0, row, column }));
    const piece = pieceAt(row, column);
    if (!piece) return { classes: "open", text: name, isFault, label: `${where}: uncovered` };

    const edges = SIDES.filter(([, rows, columns]) => pieceAt(row + rows, column + columns) !== piece);
    return {
      classes: ["open", ...edges.map(([side]) => `edge-${side}`)].join(" "),
      fill: paleColour(parseInt(piece.letter, 36) - parseInt("A", 36)),
      corner: name,
      isFault,
      isLocked: lockAt(row, column) !== undefined,
      label: `${where}: ${piece.name}, piece ${piece.letter}`,
    };
  }

  return cellsOf(editor.job.drawing).map((line, row) => line.map((cell, column) => lookOf(cell, row, column)));
}

function toolsOf(editor: PuzzleEditor, pieceAt: PieceFinder, lockAt: PieceFinder): Tool[] {
  const { job, plan = [] } = editor;
  const paintWith = (brush: Brush) => (points: Point[]) =>
    editor.edit(withDrawing(job, brushed(job.drawing, points, brush)));

  // The last piece is never locked, since nothing would be left to lay.
  function toggleLock({ row, column }: Point): void {
    const [piece, lock] = [pieceAt(row, column), lockAt(row, column)];
    const next = { ...job, place: 0, locks: job.locks.filter((other) => other !== lock) };

    if (lock && editor.isCurrent) editor.annotate(next);
    else if (lock) editor.edit(next);
    else if (piece && editor.isCurrent && job.locks.length + 1 < plan.length)
      editor.annotate({ ...next, locks: [...job.locks, piece] });
  }

  return [
    {
      id: "lock",
      group: "Tiling",
      label: "Lock",
      hint: "Tap a piece to keep it where it is, in the next answer and in the count.",
      tap: toggleLock,
    },
    {
      id: "gap",
      group: "Region",
      label: "No cell",
      hint: "Tap or drag to take cells away or put them back. Tap a number for a whole row or column.",
      paint: paintWith(kindBrush("gap")),
    },
    {
      id: "showing",
      group: "Region",
      label: "Leave showing",
      hint: "Tap the cells that no piece may cover, such as a calendar's date.",
      paint: paintWith(kindBrush("broken")),
    },
  ];
}

export function PuzzleMain({ editor }: { editor: PuzzleEditor }): VNode {
  const { job, plan = [], verdict } = editor;
  const [pieceAt, lockAt] = [plan, job.locks].map(pieceFinder);
  const sheets = [{ name: "The region", looks: looksOf(editor, pieceAt, lockAt) }];
  const hasTiling = plan.length > 0 && (editor.isCurrent || !verdict);

  return (
    <>
      {job.goal !== "most" && job.entries.length > 0 && <Count editor={editor} hasTiling={hasTiling} />}
      <Board editor={editor} classes="patches pieces" sheets={sheets} tools={toolsOf(editor, pieceAt, lockAt)} />
    </>
  );
}
