// The buttons under a quilt's verdict.
import { type Verdict, isSuccess } from "../engine/task";
import { cellsOf } from "../grid/drawing";
import { COUNT, stockAdvice } from "../table/stock";
import { folded, valueOf, withoutValues } from "../table/table";
import type { Mend } from "../work/kind";
import { adviceMends, brokenRuleMends, editMend } from "../work/mends";
import { NO_RULE, type QuiltEditor, type QuiltJob, type Rule, fabricsOf } from "./job";
import { changedPoints, pinned, unpinned } from "./plan";
import { attributeHeaders } from "./tasks";

/** Each value is for the fabrics themselves, or, after a header and a colon, for an attribute. */
function withRules(job: QuiltJob, values: string[], change: (value: string) => Partial<Rule>): QuiltJob {
  const valueFor = (prefix: string): string =>
    values.find((value) => value.startsWith(prefix) && !value.includes(":", prefix.length))?.slice(prefix.length) ?? "";

  const attributeRules = [...attributeHeaders(job)].map(([key, header]): [string, Rule] => [
    key,
    { ...(job.attributeRules[key] ?? NO_RULE), ...change(valueFor(`${header}:`)) },
  ]);
  return { ...job, rule: { ...job.rule, ...change(valueFor("")) }, attributeRules: Object.fromEntries(attributeRules) };
}

function withOption(job: QuiltJob, name: string, values: string[]): QuiltJob | undefined {
  switch (name) {
    case "apart":
      return withRules(job, values, (apart) => ({ apart }));
    case "max-run":
      return withRules(job, values, (most) => ({ maxRun: Number(most) }));
    case "use":
      return { ...job, use: Number(values[0] ?? 0) };
    case "may-touch": {
      const names = values.flatMap((value) => value.split(",")).map(folded);
      const backgrounds = fabricsOf(job).filter((fabric) => names.includes(folded(fabric.name)));
      return { ...job, backgrounds: backgrounds.map(({ key }) => key) };
    }
    default:
      return undefined;
  }
}

export function quiltMends(editor: QuiltEditor, verdict: Verdict): Mend[] {
  const { job } = editor;
  const { status, code, reason = "", advice = [] } = verdict;
  if (isSuccess(verdict) || status === "stopped" || status === "unready") return [];
  if (status === "invalid")
    return brokenRuleMends(editor, (before, plan) => pinned(job, plan, changedPoints(before, plan)));

  const names = fabricsOf(job).map(({ name }) => name);
  const hasPins = cellsOf(job.drawing).some((line) => line.some(({ pin }) => pin));
  const hasCounts = job.list.rows.some((row) => valueOf(job.list, row, "count"));
  const shared = { ...job, list: withoutValues(job.list, COUNT) };

  return [
    ...stockAdvice(reason, job.list, names, "fabrics").map(({ label, table }) =>
      editMend(editor, label, { ...job, list: table }),
    ),
    ...adviceMends(editor, advice, withOption),
    ...(code === "counts" && hasCounts ? [editMend(editor, "Use equal shares of each", shared)] : []),
    ...(status === "error" && job.use ? [editMend(editor, "Fill every cell", { ...job, use: 0 })] : []),
    ...(hasPins && status !== "error" ? [editMend(editor, "Take out all the pins", unpinned(job))] : []),
    ...(status !== "error" && !job.bestEffort
      ? [editMend(editor, "Get as close as can be", { ...job, bestEffort: true })]
      : []),
  ];
}
