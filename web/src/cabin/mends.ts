// The buttons under a seating's verdict.
import { type Verdict, isSuccess } from "../engine/task";
import { MOST_SIDE, resized } from "../grid/drawing";
import { type Row, columnsOf, withoutRole } from "../table/table";
import type { Mend } from "../work/kind";
import { adviceMends, brokenRuleMends, editMend } from "../work/mends";
import type { CabinEditor, CabinJob, CabinPlan } from "./job";
import { held, isHeld, moversOf, passengerName, released } from "./plan";

const withOption = (job: CabinJob, name: string, values: string[]): CabinJob | undefined =>
  name === "as-booked" ? { ...job, asBooked: values.length > 0 } : undefined;

/** In the user's own time zone, as YYYY-MM-DD. */
const today = (): string => new Date().toLocaleDateString("sv");

function releaseMend(editor: CabinEditor, label: string, rows: Row[]): Mend {
  function apply(): void {
    const [job, from] = released(editor.job, editor.step.plan, rows);
    editor.edit(job, { from });
  }
  return { label, apply };
}

/** For those whom a warning names, and whose seats are held. */
function warningMends(editor: CabinEditor, { warnings = [] }: Verdict): Mend[] {
  const { job } = editor;
  const about = warnings.filter((warning) => warning.includes("the seat is held"));
  const rows = job.list.rows.filter(
    (row) => isHeld(job, row) && about.some((warning) => warning.startsWith(passengerName(job, row))),
  );
  return rows.map((row) => releaseMend(editor, `Unlock ${passengerName(job, row)}`, [row]));
}

export function cabinMends(editor: CabinEditor, verdict: Verdict): Mend[] {
  const { job } = editor;
  const { status, code = "", advice = [] } = verdict;
  if (isSuccess(verdict)) return warningMends(editor, verdict);
  if (status === "stopped" || status === "unready") return [];

  // No lock can keep someone in an exit seat who may not have one.
  const keepSwap = (before: CabinPlan, plan: CabinPlan): CabinJob => held(job, plan, moversOf(job, before, plan));
  if (status === "invalid") return brokenRuleMends(editor, code === "exit" ? undefined : keepSwap);

  const { rows, columns } = job.drawing;
  const byCode: Record<string, () => Mend[]> = {
    seats: () => [
      editMend(editor, "Add a row of seats", {
        ...job,
        drawing: resized(job.drawing, Math.min(rows + 1, MOST_SIDE), columns),
      }),
    ],
    class: () =>
      columnsOf(job.list, "class").map(({ header }) =>
        editMend(editor, `Do not use the column “${header}”`, { ...job, list: withoutRole(job.list, "class") }),
      ),
    date: () => (job.date ? [] : [editMend(editor, "They travel today", { ...job, date: today() })]),
    "date-order": () => [
      editMend(editor, "The day comes first", { ...job, dateOrder: "dmy" }),
      editMend(editor, "The month comes first", { ...job, dateOrder: "mdy" }),
    ],
  };

  const holders = job.list.rows.filter((row) => isHeld(job, row));
  const mayBeHolds =
    holders.length > 0 && code !== "seats" && (status !== "error" || ["seat", "exit", "class"].includes(code));
  return [
    ...adviceMends(editor, advice, withOption),
    ...(byCode[code]?.() ?? []),
    ...(mayBeHolds ? [releaseMend(editor, "Unlock everyone, and move as few as can be", holders)] : []),
    ...(status !== "error" && !job.bestEffort
      ? [editMend(editor, "Seat the earliest bookings that fit", { ...job, bestEffort: true })]
      : []),
  ];
}
