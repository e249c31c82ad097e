import { personName } from "../table/table";
import { type Kind, nextSeed } from "../work/kind";
import { counted } from "../work/words";
import { hallOf } from "./hall";
import {
  type ExamJob,
  ExamJobSchema,
  type ExamPlan,
  ExamPlanSchema,
  differenceOf,
  emptyExam,
  exampleExam,
} from "./job";
import { ExamMain } from "./Main";
import { examMends } from "./mends";
import { movesBetween, planOf } from "./plan";
import { ExamSettings } from "./Settings";
import { checkTask, fileTitles, paperTask, planCsv, solveTask } from "./tasks";

function lack(job: ExamJob): string | undefined {
  const { list } = job;
  const hasNames = list.columns.some(({ role }) => role.endsWith("name") || role === "id");
  if (list.rows.length > 0 && !hasNames) return "In the class list, choose Name above the column that has the names.";
  if (!list.rows.some((row) => personName(list, row))) return "Add your class list, and everyone gets a desk.";
  if (differenceOf(job) === "version" && job.versions.rows.length === 0) return "Add a version of the paper.";

  const bare = hallOf(job).find(({ cells }) => !cells.flat().some(({ kind }) => kind === "open"));
  return bare && `${bare.name} has no desk that can be used. Draw some, or remove the room.`;
}

const people = (plan: ExamPlan = {}): string => counted(Object.keys(plan).length, "person", "people");

export const exam: Kind<ExamJob, ExamPlan> = {
  name: "exam",
  title: "Exam or classroom",
  blurb: "Seat a class so that no two neighbours have the same paper. Print charts, door lists and registers.",
  starts: {
    empty: { label: "New exam", name: "My exam", job: emptyExam },
    example: { label: "Example exam", name: "Example exam", job: exampleExam },
  },
  jobSchema: ExamJobSchema,
  planSchema: ExamPlanSchema,
  lack,
  solveTask,
  fileTitles,
  headline: (_, plan) => `${people(plan)} seated`,
  mends: examMends,
  plans: {
    planOf,
    checkTask,
    paperTask,
    another: nextSeed,
    csv: planCsv,
    moves: movesBetween,
    describe: (_, plan) => people(plan),
  },
  Main: ExamMain,
  Settings: ExamSettings,
};
