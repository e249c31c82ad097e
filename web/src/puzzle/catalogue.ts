// The pieces that have names, as the library draws them.
import { localEngine } from "../engine/library";
import type { Entry } from "./job";

/** Rows of "#" and ".". */
export type Shape = string[];

/** The area of each set's members. */
export const SETS: Record<string, number> = {
  tetrominoes: 4,
  pentominoes: 5,
  hexominoes: 6,
  heptominoes: 7,
  octominoes: 8,
};

const MIRROR_IMAGE = /^(Z4|J4)$|\dm$/;
const MOST_PICTURED_SIDE = 100;

let shapes: Map<string, Shape> | undefined;

function catalogue(): Map<string, Shape> {
  if (shapes) return shapes;

  const { output = "" } = localEngine().run({
    command: "tile",
    options: [["list-pieces"]],
    files: [],
    format: "text",
    isBrief: true,
  });
  const drawings = output
    .trim()
    .split("\n\n")
    .map((text) => text.split("\n"));
  shapes = new Map(drawings.map(([name, ...rows]) => [name, rows]));
  return shapes;
}

export const areaOf = (shape: Shape): number => shape.join("").replaceAll(".", "").length;

/** Mirror images are pieces of their own only if none may be turned over. */
export const namesOfArea = (area: number, hasMirrors: boolean): string[] =>
  [...catalogue()]
    .filter(([name, shape]) => areaOf(shape) === area && (hasMirrors || !MIRROR_IMAGE.test(name)))
    .map(([name]) => name);

/** Undefined for a set, or for a name that means nothing. */
export function shapeOf({ name, shape }: Pick<Entry, "name" | "shape">): Shape | undefined {
  const [, rows, columns] = /^(\d+)x(\d+)$/i.exec(name)?.map(Number) ?? [];
  const isRectangle = rows > 0 && columns > 0 && Math.max(rows, columns) <= MOST_PICTURED_SIDE;
  return shape ?? (isRectangle ? Array<string>(rows).fill("#".repeat(columns)) : catalogue().get(name));
}

export const membersOf = (name: string, hasMirrors: boolean): string[] =>
  Object.hasOwn(SETS, name) ? namesOfArea(SETS[name], hasMirrors) : [];

/** The library's default is any number of a lone piece, and otherwise one of each. */
export const isLonePiece = (entries: Entry[]): boolean => entries.length === 1 && !Object.hasOwn(SETS, entries[0].name);
