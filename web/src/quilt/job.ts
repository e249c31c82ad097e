// A quilt or a tiled wall: what the user has said, and the grid that answers it.
import * as v from "valibot";
import { localEngine } from "../engine/library";
import { DrawingSchema, plainDrawing } from "../grid/drawing";
import type { TableForm } from "../table/import";
import { COUNT } from "../table/stock";
import { type Table, TableSchema, makeTable, namesOf, valueOf } from "../table/table";
import type { Editor } from "../work/editor";
import { KeySchema, wholeNumber } from "../work/keys";

/** `apart` is a value of --apart, or "". A `maxRun` of 0 is no limit. */
const RuleSchema = v.object({ apart: v.string(), maxRun: wholeNumber(0) });

export const QuiltJobSchema = v.object({
  drawing: DrawingSchema,
  layout: v.picklist(["square", "brick", "hexagon"]),
  list: TableSchema,
  rule: RuleSchema,
  /** By the key of an attribute's column. */
  attributeRules: v.record(KeySchema, RuleSchema),
  /** The keys of the fabrics that may touch themselves. */
  backgrounds: v.array(KeySchema),
  /** How many places to fill; 0 is all. */
  use: wholeNumber(0),
  spread: v.boolean(),
  bestEffort: v.boolean(),
  bare: v.boolean(),
  title: v.string(),
  seed: wholeNumber(0),
});

/** The key of each place's fabric; "-" if it is left empty, and "" where there is no place. */
export const QuiltPlanSchema = v.array(v.array(v.string()));

export type Rule = v.InferOutput<typeof RuleSchema>;
export type QuiltJob = v.InferOutput<typeof QuiltJobSchema>;
export type QuiltPlan = v.InferOutput<typeof QuiltPlanSchema>;
export type QuiltEditor = Editor<QuiltJob, QuiltPlan>;

export const EMPTY = "-";
export const NO_RULE: Rule = { apart: "", maxRun: 0 };
export const ATTRIBUTE = "attribute";

const standIn = (index: number): string => `Fabric ${index + 1}`;

export const FABRICS: TableForm = {
  kind: "stock",
  title: "Fabrics or tiles",
  noun: "fabric",
  roles: [
    { name: "display", label: "Colour" },
    { name: "name", label: "Name" },
    COUNT,
    { name: ATTRIBUTE, label: "Attribute", repeats: true },
  ],
  fixedRoles: ["display", "name", "count"],
  standIn,
};

/** Bricks and hexagons have no corners or columns, so they get the nearest rule that they have. The user's is kept. */
export function apartIn({ layout }: QuiltJob, apart: string): string {
  if (layout === "square") return apart;
  return apart === "diagonals" || apart === "column" ? "sides" : apart.replace("line", "within");
}

export interface Fabric {
  key: string;
  name: string;
  colour: string;
}

/** A fabric has the colour that was picked, or that its name is or has in it, or else one of the palette that no other has. */
function coloursOf(list: Table): string[] {
  const engine = localEngine();
  const given = list.rows.map(
    (row) => engine.colourNamed(valueOf(list, row, "display")) ?? engine.colourNamed(valueOf(list, row, "name")),
  );
  const taken = new Set(given);

  let next = 0;
  return given.map((colour, index) => {
    if (colour) return colour;

    const hinted = valueOf(list, list.rows[index], "name")
      .split(" ")
      .map((word) => engine.colourNamed(word))
      .find(Boolean);
    if (hinted && !taken.has(hinted)) {
      taken.add(hinted);
      return hinted;
    }

    while (next < list.rows.length && taken.has(engine.paletteColour(next))) next++;
    return engine.paletteColour(next++);
  });
}

/** A background's name goes into a list with commas, and a lone dash is the mark of an empty place. */
export function fabricsOf({ list, backgrounds }: QuiltJob): Fabric[] {
  const colours = coloursOf(list);
  return namesOf(list, standIn).map((typed, index) => {
    const row = list.rows[index];
    const name = backgrounds.includes(row.key) ? typed.replace(/\s*,\s*/g, " ").trim() : typed;
    return {
      key: row.key,
      name: /^[-#.]?$/.test(name) ? `${standIn(index)} (${name})` : name,
      colour: colours[index],
    };
  });
}

export const fabricsTable = (rows: [colour: string, name: string, count: string][]): Table =>
  makeTable(
    [
      ["Colour", "display"],
      ["Name", "name"],
      ["How many", "count"],
    ],
    rows,
  );

export const emptyQuilt = (): QuiltJob => ({
  drawing: plainDrawing(8, "------"),
  layout: "square",
  list: fabricsTable([]),
  rule: NO_RULE,
  attributeRules: {},
  backgrounds: [],
  use: 0,
  spread: true,
  bestEffort: false,
  bare: false,
  title: "",
  seed: 0,
});

export const exampleQuilt = (): QuiltJob => ({
  ...emptyQuilt(),
  drawing: plainDrawing(8, "-".repeat(11)),
  list: fabricsTable([
    ["#26335f", "navy", "16"],
    ["#e1ad01", "gold", "12"],
    ["#f4eedd", "ivory", ""],
    ["#1f8a82", "teal", ""],
    ["#b5443c", "madder", ""],
    ["#9db58c", "sage", ""],
  ]),
  rule: { apart: "diagonals", maxRun: 0 },
});
