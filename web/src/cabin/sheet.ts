// How a cabin looks on the grid.
import { type Cell, isPlace, pointKey } from "../grid/drawing";
import { type Look, type Sheet, faultsOf, joined, paleColour } from "../grid/look";
import { type Row, folded, valueOf } from "../table/table";
import { ageFinder } from "./ages";
import { CLASS_PREFIX, type CabinEditor } from "./job";
import { isHeld, isOnLap, passengerName } from "./plan";
import type { SeatRow } from "./seats";

const ADULT_AGE = 18;
const PARTY_COLOURS = 7;
const ALONE = paleColour(PARTY_COLOURS);

export function cabinSheet(editor: CabinEditor, rows: SeatRow[]): Sheet {
  const { job, plan = {} } = editor;
  const { list } = job;
  const before = editor.isCurrent ? editor.step.before : undefined;
  const faults = faultsOf(editor.verdict);
  const ageOf = ageFinder(job);

  const sitters = new Map<string, Row[]>();
  const partySizes = new Map<string, number>();
  const bookingOf = (row: Row): string => valueOf(list, row, "booking");
  for (const row of list.rows.filter(({ key }) => plan[key])) {
    const { seat } = plan[row.key];
    const others = sitters.get(seat) ?? [];
    sitters.set(seat, isOnLap(job, plan, row, ageOf(row)) ? [...others, row] : [row, ...others]);
    partySizes.set(folded(bookingOf(row)), (partySizes.get(folded(bookingOf(row))) ?? 0) + 1);
  }
  const parties = [...partySizes].filter(([booking, size]) => booking && size > 1).map(([booking]) => booking);

  function lookOf(cell: Cell, seat: string, at: string): Look {
    if (!isPlace(cell))
      return cell.kind === "aisle" ? { classes: "aisle", label: "Aisle" } : { classes: "gap", label: "No seat" };
    if (cell.kind !== "open")
      return { classes: cell.kind, corner: seat, label: `${seat}: ${cell.kind === "taken" ? "taken" : "blocked"}` };

    const note = cell.tags?.map((tag) => tag.replace(CLASS_PREFIX, "")).join(", ");
    const plain = { classes: note ? "open tagged" : "open", corner: seat, note, isFault: faults.has(at) };
    const [row, infant] = sitters.get(seat) ?? [];
    if (!row) return { ...plain, label: `${seat}: ${joined("free", note)}` };

    const text = passengerName(job, row);
    const party = parties.indexOf(folded(bookingOf(row)));
    const age = ageOf(row);
    const isChild = age !== undefined && age < ADULT_AGE;
    const told = [
      bookingOf(row) && `booking ${bookingOf(row)}`,
      isChild && `aged ${age}`,
      infant && `with ${passengerName(job, infant)} on their lap`,
    ];
    return {
      ...plain,
      text,
      badge: joined(isChild && `${age} y`, infant && "+1"),
      fill: party < 0 ? ALONE : paleColour(party % PARTY_COLOURS),
      isLocked: isHeld(job, row),
      isMoved: before && before[row.key]?.seat !== seat,
      label: `${seat}: ${joined(text, ...told, note)}`,
    };
  }

  const usual = rows.filter(({ number }, row) => number && !(job.hasBackRow && row === rows.length - 1));
  const letterOf = (column: number): string => usual.find(({ cells }) => isPlace(cells[column]))?.letters[column] ?? "";
  return {
    name: "The cabin",
    front: "top",
    looks: rows.map(({ cells, names }, row) =>
      cells.map((cell, column) => lookOf(cell, names[column], pointKey({ room: 0, row, column }))),
    ),
    rowHeads: rows.map(({ number }) => number),
    columnHeads: rows[0].cells.map((_, column) => letterOf(column)),
    narrowColumns: rows[0].cells.map((_, column) => !rows.some(({ cells }) => isPlace(cells[column]))),
  };
}
