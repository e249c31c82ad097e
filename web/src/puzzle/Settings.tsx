// The forms beside a puzzle.
import type { VNode } from "preact";
import { SizeFields } from "../grid/SizeFields";
import { Card, type Choices, Fold, Menu, TextField, Tick } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { type Shape, isLonePiece, membersOf, shapeOf } from "./catalogue";
import {
  DAYS,
  type Entry,
  MONTHS,
  type PuzzleEditor,
  type PuzzleJob,
  newEntry,
  showing,
  withDrawing,
  withPieces,
} from "./job";
import { Palette, PiecePicture } from "./Palette";

interface Props {
  editor: PuzzleEditor;
}

const GOALS: Choices<PuzzleJob["goal"]> = [
  ["all", "Cover every cell"],
  ["partial", "Lay every piece; cells may stay bare"],
  ["most", "Cover as much as can be"],
];

function DateFields({ editor }: Props): VNode | null {
  const { job } = editor;
  const cells = job.drawing.cells.flat();
  if (!cells.some(({ name }) => name === MONTHS[0])) return null;

  function menu(label: string, names: string[]): VNode {
    const shown = cells.find(({ kind, name = "" }) => kind === "broken" && names.includes(name))?.name ?? "";
    const choose = (name: string): void => editor.edit(withDrawing(job, showing(job.drawing, names, name)));
    return <Menu label={label} value={shown} choices={names.map((name) => [name, name])} onChange={choose} />;
  }

  return (
    <Card title="The date">
      <div class="bar fields">
        {menu("Month", MONTHS)}
        {menu("Day", DAYS)}
      </div>
    </Card>
  );
}

function Pieces({ editor }: Props): VNode {
  const { job } = editor;
  const { entries } = job;
  const setEntries = (next: Entry[], typing?: string): void =>
    editor.edit(withPieces(job, { entries: next }), { typing });
  const setQuantity = (entry: Entry, quantity: string, typing?: string): void =>
    setEntries(
      entries.map((other) => (other === entry ? { ...entry, quantity } : other)),
      typing,
    );

  function add(name: string): void {
    const present = entries.find((entry) => entry.name === name);
    if (!present) setEntries([...entries, newEntry(name)]);
    else if (/^\d*$/.test(present.quantity)) setQuantity(present, String(Number(present.quantity || 1) + 1));
  }

  function addDrawn(shape: Shape): void {
    let number = 1;
    while (entries.some(({ name }) => name === `own${number}`)) number++;
    setEntries([...entries, { ...newEntry(`own${number}`), shape }]);
  }

  return (
    <Card title="Pieces">
      {entries.length > 0 && (
        <ul class="stock">
          {entries.map((entry) => {
            const shape = shapeOf(entry);
            const oneOfEach = shape ? "1" : "1 of each";
            return (
              <li key={entry.key}>
                <span class="picture">
                  {shape ? <PiecePicture shape={shape} /> : membersOf(entry.name, job.noFlip).length || "?"}
                </span>
                <span class="name">{entry.name}</span>
                <input
                  type="text"
                  aria-label={`How many of ${entry.name}`}
                  value={entry.quantity}
                  placeholder={isLonePiece(entries) ? "any" : oneOfEach}
                  onInput={(event) => setQuantity(entry, event.currentTarget.value.replace(/[,=]/g, ""), entry.key)}
                />
                <button
                  class="icon quiet"
                  aria-label={`Remove ${entry.name}`}
                  onClick={() => setEntries(entries.filter((other) => other !== entry))}
                >
                  <Icon name="cross" />
                </button>
              </li>
            );
          })}
        </ul>
      )}
      <p class="hint">
        Tap a picture to add that piece. Beside it, say how many: a number, a range such as 0..2, or any.
      </p>
      <Palette hasMirrors={job.noFlip} onAdd={add} onDrawn={addDrawn} />
    </Card>
  );
}

export function PuzzleSettings({ editor }: Props): VNode {
  const { job } = editor;
  const change = (changes: Partial<PuzzleJob>): void => editor.edit(withPieces(job, changes));

  return (
    <>
      <DateFields editor={editor} />
      <Card title="Region and aim">
        <div class="bar fields">
          <SizeFields drawing={job.drawing} onChange={(drawing) => editor.edit(withDrawing(job, drawing))} />
          <Menu label="Aim" value={job.goal} choices={GOALS} onChange={(goal) => change({ goal })} />
        </div>
      </Card>
      <Pieces editor={editor} />
      <Fold title="More rules, and the title" isCard>
        <Tick label="No turning over" value={job.noFlip} onChange={(noFlip) => change({ noFlip })} />
        <Tick label="No rotating" value={job.noRotate} onChange={(noRotate) => change({ noRotate })} />
        <TextField
          label="Title of the printout"
          value={job.title}
          onChange={(title) => editor.annotate({ ...job, title }, "title")}
        />
      </Fold>
    </>
  );
}
