import type { Verdict } from "../engine/task";
import { cellsOf } from "../grid/drawing";
import type { Kind } from "../work/kind";
import { counted } from "../work/words";
import {
  type PuzzleJob,
  PuzzleJobSchema,
  type PuzzlePlan,
  PuzzlePlanSchema,
  calendarPuzzle,
  emptyPuzzle,
  examplePuzzle,
} from "./job";
import { PuzzleMain } from "./Main";
import { puzzleMends } from "./mends";
import { PuzzleSettings } from "./Settings";
import { checkTask, fileTitles, paperTask, planCsv, planOf, solveTask } from "./tasks";

const areaOf = ({ drawing }: PuzzleJob): number =>
  cellsOf(drawing)
    .flat()
    .filter(({ kind }) => kind === "open").length;

function lack(job: PuzzleJob): string | undefined {
  if (job.entries.length === 0) return "Choose your pieces, and they are laid.";
  return areaOf(job) > 0 ? undefined : "Draw some cells, with the tool under Region.";
}

function headline(job: PuzzleJob, plan: PuzzlePlan | undefined, { proven_most }: Verdict): string {
  const pieces = plan ?? [];
  const covered = pieces.reduce((sum, { cells }) => sum + cells.length, 0);
  const cover = counted(pieces.length, "piece covers", "pieces cover");
  if (covered === areaOf(job)) return `${cover} all ${counted(covered, "cell")}`;

  const part = `${cover} ${covered} of ${counted(areaOf(job), "cell")}`;
  if (job.goal !== "most") return part;
  return `${part}, the most that ${proven_most ? "can be covered" : "was found"}`;
}

export const puzzle: Kind<PuzzleJob, PuzzlePlan> = {
  name: "puzzle",
  title: "Tiling puzzle",
  blurb: "Fill any shape with any pieces. Count the ways, and step through them.",
  starts: {
    empty: { label: "New puzzle", name: "My puzzle", job: emptyPuzzle },
    example: { label: "Pentominoes", name: "Pentominoes", job: examplePuzzle },
    calendar: { label: "Calendar puzzle", name: "Calendar puzzle", job: calendarPuzzle },
  },
  jobSchema: PuzzleJobSchema,
  planSchema: PuzzlePlanSchema,
  lack,
  solveTask,
  fileTitles,
  headline,
  mends: puzzleMends,
  plans: {
    planOf,
    checkTask,
    paperTask,
    another: (job) => ({ ...job, seed: job.seed + 1, place: 0 }),
    csv: planCsv,
    describe: (_, plan) => counted(plan.length, "piece"),
  },
  Main: PuzzleMain,
  Settings: PuzzleSettings,
};
