// How an exam's rooms look on the grid.
import { type Cell, isPlace, pointKey } from "../grid/drawing";
import { type Look, type Sheet, faultsOf, joined, paleColour } from "../grid/look";
import { type Row, folded, personName, valueOf } from "../table/table";
import { type NamedRoom, pinNamer } from "./hall";
import { type ExamEditor, type ExamJob, GROUP, type Seat, differenceOf, versionNames } from "./job";
import { isLocked, isSameSpot } from "./plan";

type Badge = { badge?: string; told?: string; fill: string };

const MOST_BADGE_LETTERS = 5;

/** Names such as "Paper A" and "MATH 201" differ at their ends. */
function shortened(text: string): string {
  const letters = [...text];
  return letters.length <= MOST_BADGE_LETTERS
    ? text
    : `${letters.slice(0, 2).join("")}…${letters.slice(-2).join("").trim()}`;
}

/** What neighbours differ in, as a word and a colour. */
function badgeMaker(job: ExamJob): (row: Row, seat: Seat) => Badge {
  const names = versionNames(job);
  const groupOf = (row: Row): string => valueOf(job.list, row, GROUP.name);
  const groups = [...new Set(job.list.rows.map((row) => folded(groupOf(row))))];
  const difference = differenceOf(job);

  return (row, seat) => {
    if (difference === "group")
      return {
        badge: shortened(groupOf(row)),
        told: groupOf(row),
        fill: paleColour(groups.indexOf(folded(groupOf(row)))),
      };

    const index = difference === "version" ? job.versions.rows.findIndex(({ key }) => key === seat.version) : -1;
    return index < 0
      ? { fill: paleColour(0) }
      : { badge: shortened(names[index]), told: `version ${names[index]}`, fill: paleColour(index) };
  };
}

export function examSheets(editor: ExamEditor, hall: NamedRoom[]): Sheet[] {
  const { job, plan = {} } = editor;
  const before = editor.isCurrent ? editor.step.before : undefined;
  const faults = faultsOf(editor.verdict);
  const badgeOf = badgeMaker(job);
  const pinOf = pinNamer(job);

  const sitters = new Map<string, Row>();
  for (const row of job.list.rows) {
    const seat = plan[row.key];
    if (seat) sitters.set(pointKey({ ...seat, room: hall.findIndex(({ key }) => key === seat.room) }), row);
  }

  function lookOf(cell: Cell, desk: string, at: string): Look {
    if (!isPlace(cell)) return { classes: "gap", label: "No desk" };
    if (cell.kind === "broken") return { classes: "broken", corner: desk, label: `${desk}: broken` };

    const pin = pinOf(cell);
    const note = job.naming === "positions" ? pin && `pinned ${pin}` : cell.tags?.join(", ");
    const plain = { classes: note ? "open tagged" : "open", corner: desk, note, isFault: faults.has(at) };
    const row = sitters.get(at);
    if (!row) return { ...plain, label: `${desk}: ${joined("empty", note)}` };

    const seat = plan[row.key];
    const was = before?.[row.key];
    const text = personName(job.list, row);
    const { badge, told, fill } = badgeOf(row, seat);
    const isMoved = before && (!was || !isSameSpot(was, seat) || was.version !== seat.version);
    return {
      ...plain,
      text,
      badge,
      fill,
      isMoved,
      isLocked: isLocked(job, row, seat),
      label: `${desk}: ${joined(text, told, note)}`,
    };
  }

  return hall.map(({ name, cells, desks, rowHeads, columnHeads, front, isReserved }, room) => ({
    name,
    caption: hall.length > 1 ? `${name}${isReserved ? " (reserved)" : ""}` : undefined,
    front: job.naming === "positions" ? "top" : front,
    looks: cells.map((line, row) =>
      line.map((cell, column) => lookOf(cell, desks[row][column], pointKey({ room, row, column }))),
    ),
    rowHeads,
    columnHeads,
    narrowColumns: cells[0].map((_, column) => !cells.some((line) => isPlace(line[column]))),
  }));
}
