// A cabin's seats, and the tools that work on them.
import type { VNode } from "preact";
import { Board } from "../grid/Board";
import { type Brush, type Cell, type Point, brushed, kindBrush, painted, tagBrush } from "../grid/drawing";
import type { Tool } from "../grid/look";
import { CLASSES, CLASS_PREFIX, type CabinEditor } from "./job";
import { held, isHeld, released, sittersOf, swapped } from "./plan";
import { type SeatRow, cabinCells, seatRowsOf } from "./seats";
import { cabinSheet } from "./sheet";

const TAGS: [tag: string, label: string, hint: string][] = [
  ["exit", "Exit", "No child has these, nor anyone with a child or with a need that bars them."],
  ["accessible", "Accessible", "Passengers with reduced mobility get these first."],
  ["legroom", "Legroom", "These go first to those who prefer legroom."],
  ["paid", "Paid", "These go first to those who have paid for a seat."],
  ["no-infant", "No infant", "Nobody has these with an infant on their lap."],
];

function passengerTools(editor: CabinEditor, rows: SeatRow[]): Tool[] {
  const { job, plan = {} } = editor;
  const seatAt = ({ row, column }: Point): string =>
    rows[row].cells[column].kind === "open" ? rows[row].names[column] : "";

  function toggleLock(point: Point): void {
    const sitters = sittersOf(job, plan, seatAt(point));
    if (sitters.some((row) => isHeld(job, row))) editor.edit(released(job, plan, sitters)[0]);
    else if (sitters.length > 0) editor.lock(held(job, plan, sitters));
  }

  function swap(one: Point, other: Point): void {
    const next = seatAt(one) && seatAt(other) ? swapped(job, plan, seatAt(one), seatAt(other)) : undefined;
    if (next) editor.place(...next);
  }

  const group = "Passengers";
  return [
    {
      id: "lock",
      group,
      label: "Lock",
      hint: "Tap a passenger to lock their seat. Drag them to another seat to swap.",
      tap: toggleLock,
      pair: swap,
    },
    { id: "swap", group, label: "Swap", hint: "Tap a passenger, then the seat that they should have.", pair: swap },
  ];
}

function seatTools(editor: CabinEditor): Tool[] {
  const { job } = editor;

  // A seat across the aisle of a back row is stored as an aisle, so that the aisle comes back if rows are added.
  const paintWith = (brush: Brush) => (points: Point[]) => {
    const shown = cabinCells(job);
    const { cells } = brushed({ ...job.drawing, cells: shown }, points, brush);
    const drawing = points.reduce((next, point) => {
      const cell = cells[point.row][point.column];
      const isAcrossAisle =
        shown[point.row][point.column].kind === "open" && job.drawing.cells[point.row][point.column].kind === "aisle";
      return painted(next, [point], () => (isAcrossAisle && cell.kind === "open" ? { ...cell, kind: "aisle" } : cell));
    }, job.drawing);
    editor.edit({ ...job, drawing });
  };

  const shapes: [Cell["kind"], label: string, hint: string][] = [
    [
      "aisle",
      "Aisle",
      "Tap a heading to make a whole aisle, or to take it away. A child may sit across one aisle from their adult.",
    ],
    ["gap", "No seat", "For a galley, a door or a missing seat. Tap again to put the seat back."],
    ["broken", "Blocked", "For seats that are out of use."],
    ["taken", "Taken", "For seats that people who are not in your bookings have."],
  ];
  const isClass = (tag: string): boolean => tag.startsWith(CLASS_PREFIX);

  return [
    ...shapes.map(([kind, label, hint]) => ({
      id: kind,
      group: "Seats",
      label,
      hint,
      paint: paintWith(kindBrush(kind)),
    })),
    ...TAGS.map(([tag, label, hint]) => ({
      id: tag,
      group: "Seats",
      label,
      hint: `${hint} Tap a row's number for the whole row.`,
      paint: paintWith(tagBrush(tag)),
    })),
    ...CLASSES.map((name) => ({
      id: name,
      group: "Classes",
      label: `Class: ${name}`,
      hint: `Tap the rows for those who have “${name}” under Class in the bookings. The rest is economy.`,
      paint: paintWith(tagBrush(CLASS_PREFIX + name, isClass)),
    })),
  ];
}

export function CabinMain({ editor }: { editor: CabinEditor }): VNode {
  const rows = seatRowsOf(editor.job);
  return (
    <Board
      editor={editor}
      classes="desks seats"
      sheets={[cabinSheet(editor, rows)]}
      tools={[...passengerTools(editor, rows), ...seatTools(editor)]}
    />
  );
}
