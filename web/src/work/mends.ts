// The buttons under a verdict that several kinds of work have.
import type { Advice } from "../engine/task";
import type { Editor } from "./editor";
import type { Mend } from "./kind";

/** Gives a job that has these values for the option, or undefined if the page has no such setting. */
type SetOption<Job> = (job: Job, name: string, values: string[]) => Job | undefined;

/** A button for each piece of the library's advice that the page can follow. */
export function adviceMends<Job, Plan>(editor: Editor<Job, Plan>, advice: Advice[], set: SetOption<Job>): Mend[] {
  return advice.flatMap(({ text, options }) => {
    let job: Job | undefined = editor.job;
    for (const [name, values] of Object.entries(options)) job &&= set(job, name, values);

    return job ? [editMend(editor, text, job)] : [];
  });
}

export const editMend = <Job, Plan>(editor: Editor<Job, Plan>, label: string, job: Job): Mend => ({
  label,
  apply: () => editor.edit(job),
});

/** `keepSwap` gives the job that fixes, where they now are, those who moved between the two plans. */
export function brokenRuleMends<Job, Plan>(
  editor: Editor<Job, Plan>,
  keepSwap?: (before: Plan, plan: Plan) => Job,
): Mend[] {
  const { job, plan, before } = editor.step;
  const mend = editMend(editor, "Mend it, moving as few as can be", job);
  if (!plan || !before || !keepSwap) return [mend];

  return [editMend(editor, "Keep this swap, and move others to suit", keepSwap(before, plan)), mend];
}
