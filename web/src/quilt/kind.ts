import { cellsOf, isPlace } from "../grid/drawing";
import { columnOf } from "../table/table";
import { type Kind, nextSeed } from "../work/kind";
import { counted } from "../work/words";
import { EMPTY, type QuiltJob, QuiltJobSchema, type QuiltPlan, QuiltPlanSchema, emptyQuilt, exampleQuilt } from "./job";
import { QuiltMain } from "./Main";
import { quiltMends } from "./mends";
import { movesBetween } from "./plan";
import { QuiltSettings } from "./Settings";
import { checkTask, fileTitles, paperTask, planCsv, planOf, solveTask } from "./tasks";

function lack({ list, drawing }: QuiltJob): string | undefined {
  if (list.rows.length === 0 || !columnOf(list, "name")) return "Add your fabrics or tiles, and they are laid out.";
  return cellsOf(drawing).flat().some(isPlace) ? undefined : "Draw some blocks, with the tool under Shape.";
}

const blocks = (plan: QuiltPlan = []): string =>
  counted(plan.flat().filter((key) => key && key !== EMPTY).length, "block");

export const quilt: Kind<QuiltJob, QuiltPlan> = {
  name: "quilt",
  title: "Quilt or tile mix",
  blurb: "Lay out the fabrics or tiles that you have, evenly and with no two alike together. Print it row by row.",
  starts: {
    empty: { label: "New quilt", name: "My quilt", job: emptyQuilt },
    example: { label: "Example quilt", name: "Example quilt", job: exampleQuilt },
  },
  jobSchema: QuiltJobSchema,
  planSchema: QuiltPlanSchema,
  lack,
  solveTask,
  fileTitles,
  headline: (_, plan) => `${blocks(plan)} laid`,
  mends: quiltMends,
  plans: {
    planOf,
    checkTask,
    paperTask,
    another: nextSeed,
    csv: planCsv,
    moves: movesBetween,
    describe: ({ list }, plan) => `${blocks(plan)} of ${counted(list.rows.length, "fabric")}`,
  },
  Main: QuiltMain,
  Settings: QuiltSettings,
};
