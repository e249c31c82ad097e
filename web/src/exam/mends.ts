// The buttons under an exam's verdict.
import { type Verdict, isSuccess } from "../engine/task";
import { MOST_SIDE, resized } from "../grid/drawing";
import { FIRST_ROW_LINE } from "../table/csv";
import { stockAdvice } from "../table/stock";
import { cellOf, columnOf, columnsOf, folded, valueOf, withoutRole } from "../table/table";
import type { Mend } from "../work/kind";
import { adviceMends, brokenRuleMends, editMend } from "../work/mends";
import { hallOf, tagsIn, tidyTag } from "./hall";
import { type ExamEditor, type ExamJob, PLACE, ROOM, versionNames, withNewRoom, withRoom } from "./job";
import { locked, loosened, moversOf } from "./plan";
import { ownHeaders } from "./tasks";

export const tagToolId = (tag: string): string => `tag ${folded(tag)}`;

/** Those that people need or prefer. */
export function tagsAskedFor({ list }: ExamJob, roles = ["needs", "prefers"]): string[] {
  const cells = list.columns
    .filter(({ role }) => roles.includes(role))
    .flatMap((column) => list.rows.map((row) => cellOf(row, column)));
  const words = [...new Set(cells)].flatMap((text) => text.split(/[,;+]/));
  const tags = words.map(tidyTag).filter((tag) => !["", "-", "no", "none", "n/a"].includes(folded(tag)));
  return [...new Map(tags.map((tag) => [folded(tag), tag])).values()];
}

function withOption(job: ExamJob, name: string, values: string[]): ExamJob | undefined {
  const headers = ownHeaders(job);
  const keeping = (role: string, kept: string[]) =>
    withoutRole(job.list, role, ({ key }) => kept.includes(headers.get(key) ?? ""));

  switch (name) {
    case "apart":
      return { ...job, apart: values[0] ?? "" };
    case "together":
      return { ...job, list: keeping("together", values) };
    case "separate": {
      const rules = values.map((value) => value.split("="));
      const distance = Math.min(job.distance, ...rules.map(([, rows]) => Number(rows)));
      const kept = rules.map(([header]) => header);
      return { ...job, distance, list: keeping("apart", kept) };
    }
    case "reserve": {
      const rooms = hallOf(job).map(({ name: roomName }, i) => ({
        ...job.rooms[i],
        isReserved: job.rooms[i].isReserved && values.includes(roomName),
      }));
      return { ...job, rooms, reservedTags: job.reservedTags.filter((tag) => values.includes(tag)) };
    }
    default:
      return undefined;
  }
}

function spaceMends(editor: ExamEditor): Mend[] {
  const { job } = editor;
  const last = hallOf(job)[job.rooms.length - 1];
  const { rows, columns } = last.drawing;
  const longer = withRoom(job, last.key, { drawing: resized(last.drawing, Math.min(rows + 1, MOST_SIDE), columns) });

  return [
    editMend(editor, `Add a row of desks${job.rooms.length > 1 ? ` to ${last.name}` : ""}`, longer),
    editMend(editor, "Add a room", withNewRoom(job)),
  ];
}

function tagMends(editor: ExamEditor, reason: string): Mend[] {
  const { job } = editor;
  const named = tagsAskedFor(job, ["needs"]).filter((tag) => folded(reason).includes(folded(tag)));

  return named.map((tag) => ({
    label: `Choose desks to tag “${tag}”`,
    apply() {
      if (job.naming === "positions") editor.edit({ ...job, naming: "letters" });
      editor.chooseTool(tagToolId(tag));
    },
  }));
}

function columnMends(editor: ExamEditor, role: string): Mend[] {
  const { job } = editor;
  const unused = { ...job, list: withoutRole(job.list, role) };
  return columnsOf(job.list, role).map(({ header }) => editMend(editor, `Do not use the column “${header}”`, unused));
}

function missingRoomMends(editor: ExamEditor, { line = 0 }: Verdict): Mend[] {
  const { job } = editor;
  const row = job.list.rows[line - FIRST_ROW_LINE];
  const name = row && valueOf(job.list, row, ROOM.name);
  return name ? [editMend(editor, `Add a room called ${name}`, withNewRoom(job, name))] : [];
}

function unlockMends(editor: ExamEditor, { advice = [] }: Verdict): Mend[] {
  const { job, step } = editor;
  const hasFixedDesks =
    columnOf(job.list, PLACE.name) && job.list.rows.some((row) => valueOf(job.list, row, PLACE.name));
  if (!hasFixedDesks && Object.keys(job.locks).length === 0) return [];

  const freesRooms = advice.some(({ options }) => options.column?.includes("room="));
  function apply(): void {
    const [loose, from] = loosened(job, step.plan, freesRooms);
    editor.edit(loose, { from });
  }
  return [{ label: "Unlock everyone, and move as few as can be", apply }];
}

export function examMends(editor: ExamEditor, verdict: Verdict): Mend[] {
  const { job } = editor;
  const { status, code = "", reason = "", advice = [] } = verdict;
  if (isSuccess(verdict) || status === "stopped" || status === "unready") return [];
  if (status === "invalid") return brokenRuleMends(editor, (before, plan) => locked(job, plan, moversOf(before, plan)));

  const byCode: Record<string, () => Mend[]> = {
    places: () => spaceMends(editor),
    needs: () => [...tagMends(editor, reason), ...(tagsIn(job).length === 0 ? columnMends(editor, "needs") : [])],
    room: () => [...missingRoomMends(editor, verdict), ...columnMends(editor, ROOM.name)],
    place: () => columnMends(editor, PLACE.name),
    group: () => columnMends(editor, "group"),
  };
  const needsSpace = code !== "places" && reason.includes("of the people would fit");
  const mayComeClose = status !== "error" && code !== "places" && !job.bestEffort;

  return [
    ...stockAdvice(reason, job.versions, versionNames(job), "versions").map(({ label, table }) =>
      editMend(editor, label, { ...job, versions: table }),
    ),
    ...adviceMends(editor, advice, withOption),
    ...(byCode[code]?.() ?? []),
    ...(needsSpace ? spaceMends(editor) : []),
    ...(code === "places" ? [] : unlockMends(editor, verdict)),
    ...(mayComeClose ? [editMend(editor, "Get as close as can be", { ...job, bestEffort: true })] : []),
  ];
}
