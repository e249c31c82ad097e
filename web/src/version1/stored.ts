// What the first release's page left in local storage: format version 1. It is read, and changed only to delete it.
import * as v from "valibot";

const WORK_KEY = "gridwright";
const COPY_PREFIX = "gridwright-copy-";

const NAMES = {
  exam: "Exam hall",
  quilt: "Quilt or tile mix",
  flight: "Flight or coach",
  puzzle: "Tiling puzzle",
  contest: "Contest answer",
};

const SheetSchema = v.object({
  /** "" is no cell, "-" is free, and anything else is a pin or a kind of seat. */
  cells: v.array(v.array(v.string())),
  /** Colours or pieces. */
  entries: v.array(v.object({ name: v.string(), quantity: v.string(), display: v.optional(v.string()) })),
  /** Pasted text, or a dropped file in base 64. */
  table: v.object({ text: v.string(), fileName: v.optional(v.string()), fileData: v.optional(v.string()) }),
  /** Options by name. A flag is "on". */
  choices: v.record(v.string(), v.string()),
  seed: v.number(),
});

/** It has a sheet for each starting point that was visited. A copy has one, and the time when it was set aside. */
const WorkSchema = v.object({
  version: v.literal(1),
  start: v.string(),
  sheets: v.record(v.picklist(["exam", "quilt", "flight", "puzzle", "contest"]), SheetSchema),
  copiedAt: v.optional(v.number()),
});

export type Sheet = v.InferOutput<typeof SheetSchema>;
type Start = keyof typeof NAMES;

export interface OldSheet {
  /** The ID that its work gets once it is opened. */
  id: string;
  name: string;
  storageKey: string;
  start: Start;
  sheet: Sheet;
  isOnShow: boolean;
  copiedAt?: number;
}

/** Undefined if it is damaged, or if storage is forbidden. */
function readOld(storageKey: string): v.InferOutput<typeof WorkSchema> | undefined {
  try {
    return v.parse(WorkSchema, JSON.parse(localStorage.getItem(storageKey) ?? ""));
  } catch {
    return undefined;
  }
}

export function oldSheets(): OldSheet[] {
  let copies: string[];
  try {
    copies = Object.keys(localStorage).filter((key) => key.startsWith(COPY_PREFIX));
  } catch {
    return [];
  }

  return [WORK_KEY, ...copies].flatMap((storageKey) => {
    const { sheets = {}, start: onShow, copiedAt } = readOld(storageKey) ?? {};
    return (Object.entries(sheets) as [Start, Sheet][]).map(([start, sheet]) => ({
      id: `${storageKey}-${start}`,
      name: storageKey === WORK_KEY ? NAMES[start] : `${NAMES[start]} (copy)`,
      storageKey,
      start,
      sheet,
      isOnShow: storageKey === WORK_KEY && start === onShow,
      copiedAt,
    }));
  });
}

export function deleteOldSheet({ storageKey, start }: OldSheet): void {
  const work = readOld(storageKey);
  if (!work) return;

  const others = Object.entries(work.sheets).filter(([name]) => name !== start);
  if (others.length === 0) localStorage.removeItem(storageKey);
  else localStorage.setItem(storageKey, JSON.stringify({ ...work, sheets: Object.fromEntries(others) }));
}
