// From a quilt to the files and options of `gridwright colour`, and back.
import { type InputFile, type Option, type Report, type Task, option, withOptions } from "../engine/task";
import { cellsOf } from "../grid/drawing";
import { csvText, optionHeaders } from "../table/csv";
import { cellOf, columnsOf, folded, valueOf } from "../table/table";
import { EARLIER_FILE, type FileTitle } from "../work/words";
import { ATTRIBUTE, EMPTY, NO_RULE, type QuiltJob, type QuiltPlan, apartIn, fabricsOf } from "./job";

const MAP_FILE = "quilt.csv";
const STOCK_FILE = "fabrics.csv";
const PLAN_FILE = "grid.csv";
const STOCK_HEADERS = ["name", "count", "display"];
const OTHER_ROLES = ["percent", "min", "max"];

/** By the keys of their columns. */
export const attributeHeaders = ({ list }: QuiltJob): Map<string, string> =>
  optionHeaders(columnsOf(list, ATTRIBUTE), [...STOCK_HEADERS, ...OTHER_ROLES]);

const nameFinder = (job: QuiltJob): Map<string | undefined, string> =>
  new Map(fabricsOf(job).map(({ key, name }) => [key, name]));

function stockFile(job: QuiltJob): InputFile {
  const { list } = job;
  const attributes = columnsOf(list, ATTRIBUTE);
  const rows = fabricsOf(job).map(({ name, colour }, index) => {
    const row = list.rows[index];
    return [name, valueOf(list, row, "count"), colour, ...attributes.map((column) => cellOf(row, column))];
  });
  return {
    role: "stock",
    name: STOCK_FILE,
    text: csvText([[...STOCK_HEADERS, ...attributeHeaders(job).values()], ...rows]),
  };
}

function ruleOptions(job: QuiltJob): Option[] {
  const headers = [...attributeHeaders(job)];
  const attributeRules = headers.flatMap(([key, header]) => {
    const { apart, maxRun } = job.attributeRules[key] ?? NO_RULE;
    return [
      ...option("apart", apart && `${header}:${apartIn(job, apart)}`),
      ...option("max-run", maxRun && `${header}:${maxRun}`),
    ];
  });
  const backgrounds = fabricsOf(job).filter(({ key }) => job.backgrounds.includes(key));

  // An attribute's header may be a word that the library knows, such as "Fabric".
  const columns = [...STOCK_HEADERS.map((role) => `${role}=${role}`), ...OTHER_ROLES.map((role) => `${role}=`)];
  return [
    ...option("apart", apartIn(job, job.rule.apart)),
    ...option("max-run", job.rule.maxRun),
    ...attributeRules,
    ...option("may-touch", backgrounds.map(({ name }) => name).join(",")),
    ...(headers.length > 0 ? columns.flatMap((choice) => option("column", choice)) : []),
  ];
}

function taskWith(job: QuiltJob, files: InputFile[]): Task {
  const names = nameFinder(job);
  const marks = cellsOf(job.drawing).map((row) =>
    row.map(({ kind, pin }) => (kind === "open" ? (names.get(pin) ?? "-") : "")),
  );

  return {
    command: "colour",
    options: [
      ...option("layout", job.layout !== "square" && job.layout),
      ...ruleOptions(job),
      ...option("use", job.use),
      ...option("title", job.title.trim()),
      ...option("bare", job.bare),
    ],
    files: [{ role: "map", name: MAP_FILE, text: csvText(marks) }, stockFile(job), ...files],
  };
}

/** The plan as far as it lies on today's drawing, with today's names. A fabric that has gone leaves no mark. */
function gridRows(job: QuiltJob, plan: QuiltPlan): string[][] {
  const names = nameFinder(job).set(EMPTY, EMPTY);
  return cellsOf(job.drawing).map((line, row) =>
    line.map(({ kind }, column) => (kind === "open" ? (names.get(plan[row]?.[column]) ?? "") : "")),
  );
}

function fromFiles(job: QuiltJob, from: QuiltPlan | undefined): InputFile[] {
  const rows = from ? gridRows(job, from) : [];
  const hasFabric = rows.flat().some((name) => name && name !== EMPTY);
  return hasFabric ? [{ role: "from", name: EARLIER_FILE, text: csvText(rows) }] : [];
}

export const planCsv = (job: QuiltJob, plan: QuiltPlan): string => csvText(gridRows(job, plan));

export const solveTask = (job: QuiltJob, from?: QuiltPlan): Task =>
  withOptions(
    taskWith(job, fromFiles(job, from)),
    ...option("spread", job.spread),
    ...option("best-effort", job.bestEffort),
    ...option("seed", job.seed),
  );

export const checkTask = (job: QuiltJob, plan: QuiltPlan): Task =>
  taskWith(job, [{ role: "check", name: PLAN_FILE, text: planCsv(job, plan) }]);

/** A check has no list of rows, so the grid is found again, with every place pinned. */
export function paperTask(job: QuiltJob, plan: QuiltPlan, printed: QuiltPlan | undefined): Task {
  const cells = cellsOf(job.drawing).map((line, row) =>
    line.map((cell, column) => ({ ...cell, pin: plan[row][column] })),
  );
  return withOptions(taskWith({ ...job, drawing: { ...job.drawing, cells } }, fromFiles(job, printed)), [
    "best-effort",
  ]);
}

export function planOf(job: QuiltJob, { grid }: Report): QuiltPlan | undefined {
  if (!grid) return undefined;

  const keys = new Map(fabricsOf(job).map(({ key, name }) => [folded(name), key]));
  return cellsOf(job.drawing).map((line, row) =>
    line.map(({ kind }, column) => (kind === "open" ? (keys.get(folded(grid[row]?.[column] ?? "")) ?? EMPTY) : "")),
  );
}

export const fileTitles = (): FileTitle[] => [
  { file: MAP_FILE, title: "The drawing", holds: "drawing" },
  { file: STOCK_FILE, title: "Fabrics", holds: "table" },
  { file: PLAN_FILE, title: "The grid", holds: "drawing" },
];
