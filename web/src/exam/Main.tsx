// An exam's rooms, and the tools that work on them.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../grid/Board";
import { type Brush, type Point, brushed, kindBrush, painted, pinBrush, tagBrush } from "../grid/drawing";
import { type Tool, paleColour } from "../grid/look";
import { type Role, folded, tidy } from "../table/table";
import { Ask } from "../ui/fields";
import { type NamedRoom, hallOf, tagsIn, tidyTag } from "./hall";
import { APART, type ExamEditor, type Spot, TOGETHER, differenceOf, versionNames, withRoom } from "./job";
import { tagToolId, tagsAskedFor } from "./mends";
import { isLocked, locked, paired, sitterAt, swapped, unlocked } from "./plan";
import { examSheets } from "./sheets";

const PEOPLE = "People";
const DESKS = "Desks";

function peopleTools(editor: ExamEditor): Tool[] {
  const { job, plan = {} } = editor;
  const spotOf = ({ room, row, column }: Point): Spot => ({ room: job.rooms[room].key, row, column });

  function toggleLock(point: Point): void {
    const key = sitterAt(plan, spotOf(point));
    const row = job.list.rows.find((one) => one.key === key);
    if (!row) return;

    if (isLocked(job, row, plan[row.key])) editor.edit(unlocked(job, [row.key]));
    else editor.lock(locked(job, plan, [row.key]));
  }

  function swap(one: Point, other: Point): void {
    const next = swapped(job, plan, spotOf(one), spotOf(other));
    if (next) editor.place(...next);
  }

  const pairAs = (role: Role) => (one: Point, other: Point) => {
    const keys = [one, other].flatMap((point) => sitterAt(plan, spotOf(point)) ?? []);
    if (keys.length === 2) editor.edit(paired(job, role, keys));
  };

  const group = PEOPLE;
  return [
    {
      id: "lock",
      group,
      label: "Lock",
      hint: "Tap someone to lock them to their desk. Drag them to another desk to swap.",
      tap: toggleLock,
      pair: swap,
    },
    { id: "swap", group, label: "Swap", hint: "Tap someone, then the desk that they should have.", pair: swap },
    {
      id: "apart",
      group,
      label: "Keep apart",
      hint: "Tap two people. The class list shows each pair, and no printout does.",
      pair: pairAs(APART),
    },
    {
      id: "together",
      group,
      label: "Sit together",
      hint: "Tap two people who should sit side by side.",
      pair: pairAs(TOGETHER),
    },
  ];
}

function deskTools(editor: ExamEditor, newTags: string[], onRename: (point: Point) => void): Tool[] {
  const { job } = editor;
  const paintWith = (brush: Brush) => (points: Point[]) => {
    const rooms = job.rooms.map((room, index) => {
      const inRoom = points.filter((point) => point.room === index);
      return { ...room, drawing: brushed(room.drawing, inRoom, brush) };
    });
    editor.edit({ ...job, rooms });
  };

  const group = DESKS;
  const shapes: Tool[] = [
    {
      id: "gap",
      group,
      label: "No desk",
      hint: "Tap or drag to take desks away or put them back. Tap a heading for a whole aisle.",
      paint: paintWith(kindBrush("gap")),
    },
    {
      id: "broken",
      group,
      label: "Broken",
      hint: "Tap a desk that cannot be used. Tap it again once it is mended.",
      paint: paintWith(kindBrush("broken")),
    },
  ];

  if (job.naming === "positions") {
    const names = differenceOf(job) === "version" ? versionNames(job) : [];
    const pins = names.map((name, index): Tool => {
      const { key } = job.versions.rows[index];
      return {
        id: key,
        group,
        label: `Pin ${name}`,
        swatch: paleColour(index),
        hint: `Tap the desks that must have version ${name}.`,
        paint: paintWith(pinBrush(key)),
      };
    });
    return [...shapes, ...pins];
  }

  // A tag that is on a desk keeps that spelling.
  const tags = new Map([...newTags, ...tagsAskedFor(job), ...tagsIn(job)].map((tag) => [tagToolId(tag), tag]));
  const tagging = [...tags].map(([id, tag]): Tool => ({
    id,
    group,
    label: `Tag: ${tag}`,
    hint: `Tap the desks that suit those who have “${tag}” under Needs or Prefers in the class list.`,
    paint: paintWith(tagBrush(tag)),
  }));
  return [
    ...shapes,
    { id: "rename", group, label: "Rename", hint: "Tap a desk to give it the name that is on it.", tap: onRename },
    ...tagging,
  ];
}

function objectionToDeskName(room: NamedRoom, { row, column }: Point, name: string): string {
  const isAnothers = (desk: string, r: number, c: number): boolean =>
    folded(desk) === folded(name) && (r !== row || c !== column);
  if (!name) return "";
  if (!/^[^\s+:]*\d[^\s+:]*$/.test(name)) return "A desk's name needs a digit, and has no spaces: B12 or PC-3, say.";
  return room.desks.some((line, r) => line.some((desk, c) => isAnothers(desk, r, c)))
    ? "Another desk in this room has that name."
    : "";
}

export function ExamMain({ editor }: { editor: ExamEditor }): VNode {
  const { job } = editor;
  const hall = hallOf(job);
  const [renamed, setRenamed] = useState<Point>();
  const [isAddingTag, setAddingTag] = useState(false);
  const [newTags, setNewTags] = useState<string[]>([]);

  function rename(point: Point, text: string | undefined): void {
    setRenamed(undefined);
    if (text === undefined) return;

    const { key, drawing } = job.rooms[point.room];
    editor.edit(
      withRoom(job, key, {
        drawing: painted(drawing, [point], (cell) => ({ ...cell, name: tidy(text) || undefined })),
      }),
    );
  }

  function addTag(text: string | undefined): void {
    setAddingTag(false);
    if (text === undefined) return;

    setNewTags([...newTags, tidyTag(text)]);
    editor.chooseTool(tagToolId(tidyTag(text)));
  }

  const deskName = ({ room, row, column }: Point): string => hall[room].desks[row][column];
  const tagAdder = job.naming !== "positions" && (
    <button class="chip adder" onClick={() => setAddingTag(true)}>
      New tag…
    </button>
  );

  return (
    <>
      <Board
        editor={editor}
        classes="desks"
        sheets={examSheets(editor, hall)}
        tools={[...peopleTools(editor), ...deskTools(editor, newTags, (point) => deskName(point) && setRenamed(point))]}
        extras={{ [DESKS]: tagAdder }}
      />
      {renamed && (
        <Ask
          question="Name of this desk, or nothing for the usual one"
          value={deskName(renamed)}
          objection={(text) => objectionToDeskName(hall[renamed.room], renamed, tidy(text))}
          onAnswer={(text) => rename(renamed, text)}
        />
      )}
      {isAddingTag && (
        <Ask
          question="A tag for desks, such as left or step-free"
          objection={(text) => (tidyTag(text) ? "" : "Type a word or two.")}
          onAnswer={addTag}
        />
      )}
    </>
  );
}
