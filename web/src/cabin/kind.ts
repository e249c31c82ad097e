import { cellsOf, isPlace } from "../grid/drawing";
import { isBlank } from "../table/table";
import { type Kind, nextSeed } from "../work/kind";
import { counted } from "../work/words";
import { type CabinJob, CabinJobSchema, type CabinPlan, CabinPlanSchema, emptyCabin, exampleCabin } from "./job";
import { CabinMain } from "./Main";
import { cabinMends } from "./mends";
import { movesBetween } from "./plan";
import { CabinSettings } from "./Settings";
import { checkTask, fileTitles, paperTask, planCsv, planOf, solveTask } from "./tasks";

function lack({ list, drawing }: CabinJob): string | undefined {
  if (list.rows.length > 0 && list.columns.every(({ role }) => !role))
    return "In the bookings, choose above each column what it holds.";
  if (list.rows.every((row) => isBlank(list, row))) return "Add your bookings, and everyone gets a seat.";
  return cellsOf(drawing).flat().some(isPlace) ? undefined : "Draw some seats, with the tools under Seats.";
}

const passengers = (plan: CabinPlan = {}): string => counted(Object.keys(plan).length, "passenger");

export const cabin: Kind<CabinJob, CabinPlan> = {
  name: "cabin",
  title: "Flight or coach",
  blurb:
    "Seat parties together, children by their adults, and nobody unfit at an exit. Reseat them when things change.",
  starts: {
    empty: { label: "New trip", name: "My trip", job: emptyCabin },
    example: { label: "Example flight", name: "Example flight", job: exampleCabin },
  },
  jobSchema: CabinJobSchema,
  planSchema: CabinPlanSchema,
  lack,
  solveTask,
  fileTitles,
  headline: (_, plan) => `${passengers(plan)} seated`,
  mends: cabinMends,
  plans: {
    planOf,
    checkTask,
    paperTask,
    another: nextSeed,
    csv: planCsv,
    printsWarnings: true,
    moves: movesBetween,
    describe: (_, plan) => passengers(plan),
  },
  Main: CabinMain,
  Settings: CabinSettings,
};
