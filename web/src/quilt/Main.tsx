// A quilt's grid, and the tools that work on it.
import type { VNode } from "preact";
import { Board } from "../grid/Board";
import { type Brush, type Cell, type Point, brushed, cellsOf, kindBrush, pinBrush, pointKey } from "../grid/drawing";
import { type Look, type Tool, faultsOf, inkOn } from "../grid/look";
import { type Fabric, type QuiltEditor, type QuiltPlan, fabricsOf } from "./job";
import { hasChanged, pinned, swapped } from "./plan";

/** The first letter or two of each name if those differ, and otherwise the rows' numbers. */
function shortLabels(fabrics: Fabric[]): string[] {
  const starts = [1, 2].map((length) => fabrics.map(({ name }) => [...name].slice(0, length).join("")));
  return (
    starts.find((labels) => new Set(labels).size === fabrics.length) ?? fabrics.map((_, index) => String(index + 1))
  );
}

function looksOf(editor: QuiltEditor, fabrics: Fabric[]): Look[][] {
  const { job, plan = [] } = editor;
  const before = editor.isCurrent ? editor.step.before : undefined;
  const faults = faultsOf(editor.verdict);
  const labels = shortLabels(fabrics);
  const patches = new Map(
    fabrics.map(({ key, name, colour }, index) => [
      key,
      { name, fill: colour, ink: inkOn(colour), text: job.bare ? undefined : labels[index] },
    ]),
  );

  function lookOf({ kind, pin = "" }: Cell, point: Point): Look {
    const where = `Row ${point.row + 1}, column ${point.column + 1}`;
    if (kind !== "open") return { classes: "gap", label: `${where}: no block` };

    const { name = "empty", ...patch } = patches.get(pin) ?? patches.get(plan[point.row]?.[point.column]) ?? {};
    const marks = {
      isLocked: patches.has(pin),
      isMoved: before && hasChanged(before, plan, point),
      isFault: faults.has(pointKey(point)),
    };
    return { classes: "open", label: `${where}: ${name}`, ...patch, ...marks };
  }

  return cellsOf(job.drawing).map((line, row) => line.map((cell, column) => lookOf(cell, { room: 0, row, column })));
}

function toolsOf(editor: QuiltEditor, fabrics: Fabric[]): Tool[] {
  const { job, plan = [] } = editor;
  const paintWith = (brush: Brush) => (points: Point[]) =>
    editor.edit({ ...job, drawing: brushed(job.drawing, points, brush) });
  const isFabric = (key: string | undefined): key is string => fabrics.some((fabric) => fabric.key === key);

  function togglePin(point: Point): void {
    const { kind, pin } = job.drawing.cells[point.row][point.column];
    if (kind !== "open") return;

    if (isFabric(pin)) paintWith(pinBrush(pin))([point]);
    else if (isFabric(plan[point.row]?.[point.column])) editor.lock(pinned(job, plan, [point]));
  }

  function swap(one: Point, other: Point): void {
    const next = swapped(job, plan, one, other);
    if (next) editor.place(...next);
  }

  const pins = fabrics.map(({ key, name, colour }): Tool => ({
    id: key,
    group: "Fabrics",
    label: name,
    swatch: colour,
    hint: `Tap or drag to pin ${name} there. Do it again to take the pins out.`,
    paint: paintWith(pinBrush(key)),
  }));

  return [
    {
      id: "pin",
      group: "Blocks",
      label: "Pin",
      hint: "Tap a block to pin it where it is. Drag it to another to swap them.",
      tap: togglePin,
      pair: swap,
    },
    { id: "swap", group: "Blocks", label: "Swap", hint: "Tap one block, then the other.", pair: swap },
    ...pins,
    {
      id: "gap",
      group: "Shape",
      label: "No block",
      hint: "Tap or drag to take blocks away or put them back. Tap a number for a whole row or column.",
      paint: paintWith(kindBrush("gap")),
    },
  ];
}

function Legend({ fabrics, plan }: { fabrics: Fabric[]; plan: QuiltPlan }): VNode {
  const labels = shortLabels(fabrics);
  const counts = new Map<string, number>();
  for (const key of plan.flat()) counts.set(key, (counts.get(key) ?? 0) + 1);

  return (
    <ul class="card legend" aria-label="Blocks of each fabric">
      {fabrics.map(({ key, name, colour }, index) => (
        <li key={key}>
          <span class="swatch" style={{ background: colour, color: inkOn(colour) }}>
            {labels[index]}
          </span>
          {name}: {counts.get(key) ?? 0}
        </li>
      ))}
    </ul>
  );
}

export function QuiltMain({ editor }: { editor: QuiltEditor }): VNode {
  const { job, plan } = editor;
  const fabrics = fabricsOf(job);
  const sheets = [{ name: "The grid", looks: looksOf(editor, fabrics) }];

  return (
    <>
      <Board editor={editor} classes={`patches ${job.layout}`} sheets={sheets} tools={toolsOf(editor, fabrics)} />
      {plan && editor.isCurrent && <Legend fabrics={fabrics} plan={plan} />}
    </>
  );
}
