// What a kind of work hands to the grid: how each cell looks, and what the tools do.
import type { Verdict } from "../engine/task";
import { type Point, pointKey } from "./drawing";

/** Every field is a plain value, so that a cell which has not changed is quickly told. */
export interface Look {
  /** Classes of the style sheet, the first of which is the kind of cell. */
  classes: string;
  /** All that the cell says, for a screen reader and a tooltip. */
  label: string;
  text?: string;
  corner?: string;
  badge?: string;
  note?: string;
  fill?: string;
  ink?: string;
  isLocked?: boolean;
  isMoved?: boolean;
  isFault?: boolean;
}

export function isSameLook(one: Look, other: Look): boolean {
  let name: keyof Look;
  for (name in one) if (one[name] !== other[name]) return false;
  for (name in other) if (one[name] !== other[name]) return false;
  return true;
}

export interface Sheet {
  name: string;
  /** Shown above it. */
  caption?: string;
  front?: "top" | "bottom";
  looks: Look[][];
  /** Without these, rows and columns are numbered from 1. */
  rowHeads?: string[];
  columnHeads?: string[];
  /** Columns that are only an aisle. */
  narrowColumns?: boolean[];
}

/** A tool has `paint`, or one or both of `tap` and `pair`. */
export interface Tool {
  id: string;
  label: string;
  group: string;
  hint: string;
  swatch?: string;
  paint?: (points: Point[]) => void;
  tap?: (point: Point) => void;
  /** For a drag from one cell to another, and, if there is no `tap`, for two taps. */
  pair?: (one: Point, other: Point) => void;
}

/** The keys of the cells that a verdict is about. */
export function faultsOf(verdict: Verdict | undefined): Set<string> {
  const points = (verdict?.cells ?? []).map(([row, column], i) => ({
    room: (verdict?.cell_rooms?.[i] ?? 1) - 1,
    row: row - 1,
    column: column - 1,
  }));
  return new Set(points.map(pointKey));
}

export const joined = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(", ");

/** Paul Tol's light scheme, as the printouts have it. */
const PALE = ["#a8e2ff", "#f0e299", "#f09a7d", "#60c5a8", "#ffb6c5", "#8bb6e2", "#c5d352", "#e2e2e2"];
const GOLDEN_ANGLE = 137.5;

export const paleColour = (index: number): string => PALE[index] ?? `hsl(${(index * GOLDEN_ANGLE) % 360} 62% 80%)`;

/** Black or white, whichever WCAG finds the clearer on this #rrggbb. */
export function inkOn(fill: string): string {
  const EVEN_LUMINANCE = 0.179;
  const [red, green, blue] = [1, 3, 5].map((at) => {
    const level = parseInt(fill.slice(at, at + 2), 16) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > EVEN_LUMINANCE ? "#000" : "#fff";
}
