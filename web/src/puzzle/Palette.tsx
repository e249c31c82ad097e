// The ways to add a piece: from pictures, as a rectangle, or by drawing it.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MOST_SIDE, type Point, cellsOf, painted, plainDrawing } from "../grid/drawing";
import type { Look, Tool } from "../grid/look";
import { Stage } from "../grid/Stage";
import { Fold, NumberField } from "../ui/fields";
import { SETS, type Shape, namesOfArea, shapeOf } from "./catalogue";

const DRAWN_SIDE = 7;
const PICTURE_CELL_PIXELS = 9;
const MOST_PICTURE_PIXELS = 45;

export function PiecePicture({ shape }: { shape: Shape }): VNode {
  const [height, width] = [shape.length, shape[0].length];
  const scale = Math.min(PICTURE_CELL_PIXELS, MOST_PICTURE_PIXELS / Math.max(height, width));
  const squares = shape.flatMap((line, y) => [...line].map((mark, x) => (mark === "#" ? `M${x} ${y}h.9v.9h-.9z` : "")));

  return (
    <svg
      class="piece"
      viewBox={`0 0 ${width} ${height}`}
      width={width * scale}
      height={height * scale}
      aria-hidden="true"
    >
      <path d={squares.join("")} />
    </svg>
  );
}

interface PaletteProps {
  hasMirrors: boolean;
  onAdd: (name: string) => void;
  onDrawn: (shape: Shape) => void;
}

function Pictures({ areas, hasMirrors, onAdd }: Omit<PaletteProps, "onDrawn"> & { areas: number[] }): VNode {
  const sets = Object.keys(SETS).filter((name) => areas.includes(SETS[name]));
  return (
    <div class="palette">
      {areas
        .flatMap((area) => namesOfArea(area, hasMirrors))
        .map((name) => (
          <button key={name} aria-label={`Add ${name}`} title={name} onClick={() => onAdd(name)}>
            <PiecePicture shape={shapeOf({ name }) ?? ["#"]} />
          </button>
        ))}
      {sets.map((name) => (
        <button key={name} class="set" onClick={() => onAdd(name)}>
          All {namesOfArea(SETS[name], hasMirrors).length} {name}
        </button>
      ))}
    </div>
  );
}

function Rectangle({ onAdd }: Pick<PaletteProps, "onAdd">): VNode {
  const [height, setHeight] = useState(2);
  const [width, setWidth] = useState(3);
  return (
    <div class="bar fields">
      <NumberField label="Height" value={height} most={MOST_SIDE} onChange={setHeight} />
      <NumberField label="Width" value={width} most={MOST_SIDE} onChange={setWidth} />
      <button onClick={() => onAdd(`${height}x${width}`)}>Add the rectangle</button>
    </div>
  );
}

/** Without its empty rows and columns at the edges. */
function cropped(shape: Shape): Shape {
  const rows = shape.slice(
    shape.findIndex((line) => line.includes("#")),
    shape.findLastIndex((line) => line.includes("#")) + 1,
  );
  const left = Math.min(...rows.map((line) => (line.includes("#") ? line.indexOf("#") : Infinity)));
  const right = Math.max(...rows.map((line) => line.lastIndexOf("#")));
  return rows.map((line) => line.slice(left, right + 1));
}

function Drawn({ onDrawn }: Pick<PaletteProps, "onDrawn">): VNode {
  const blank = () => plainDrawing(DRAWN_SIDE, ".".repeat(DRAWN_SIDE));
  const [drawing, setDrawing] = useState(blank);
  const shape = cellsOf(drawing).map((line) => line.map(({ kind }) => (kind === "open" ? "#" : ".")).join(""));

  function paint(points: Point[]): void {
    const isDrawn = points.every(({ row, column }) => shape[row][column] === "#");
    setDrawing(painted(drawing, points, () => ({ kind: isDrawn ? "gap" : "open" })));
  }

  function add(): void {
    onDrawn(cropped(shape));
    setDrawing(blank());
  }

  const lookOf = (mark: string, row: number, column: number): Look => ({
    classes: "open",
    fill: mark === "#" ? "var(--accent)" : undefined,
    label: `Row ${row + 1}, column ${column + 1}: ${mark === "#" ? "part of the piece" : "blank"}`,
  });
  const looks = shape.map((line, row) => [...line].map((mark, column) => lookOf(mark, row, column)));
  const tool: Tool = { id: "draw", group: "", label: "", hint: "", paint };

  return (
    <>
      <Stage classes="patches sketch" sheets={[{ name: "Your own piece", looks }]} tool={tool} />
      <div class="bar">
        <button disabled={!shape.join("").includes("#")} onClick={add}>
          Add this piece
        </button>
      </div>
    </>
  );
}

export function Palette(props: PaletteProps): VNode {
  return (
    <>
      <Pictures {...props} areas={[1, 2, 3, 4]} />
      <Pictures {...props} areas={[5]} />
      {[6, 7, 8].map((area) => (
        <Fold key={area} title={`Pieces of ${area} cells`}>
          <Pictures {...props} areas={[area]} />
        </Fold>
      ))}
      <Fold title="A rectangle">
        <Rectangle {...props} />
      </Fold>
      <Fold title="Draw your own">
        <Drawn {...props} />
      </Fold>
    </>
  );
}
