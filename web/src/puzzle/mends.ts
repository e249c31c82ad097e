// The buttons under a puzzle's verdict.
import type { Verdict } from "../engine/task";
import type { Mend } from "../work/kind";
import { adviceMends, editMend } from "../work/mends";
import { type PuzzleEditor, type PuzzleJob, newEntry, withPieces } from "./job";

function withOption(job: PuzzleJob, name: string, values: string[]): PuzzleJob | undefined {
  switch (name) {
    case "no-flip":
      return withPieces(job, { noFlip: values.length > 0 });
    case "no-rotate":
      return withPieces(job, { noRotate: values.length > 0 });
    case "partial":
      return withPieces(job, { goal: values.length > 0 ? "partial" : "all" });
    case "pieces": {
      const wanted = values.flatMap((value) => value.split(",")).map((entry) => entry.split("="));
      const shapeOf = (piece: string) => job.entries.find((entry) => entry.name === piece)?.shape;
      return withPieces(job, {
        entries: wanted.map(([piece, quantity]) => ({ ...newEntry(piece, quantity), shape: shapeOf(piece) })),
      });
    }
    default:
      return undefined;
  }
}

export function puzzleMends(editor: PuzzleEditor, { status, advice = [] }: Verdict): Mend[] {
  const { job } = editor;
  if (!["impossible", "undecided", "error"].includes(status)) return [];

  // Advice would be about the pieces that are left, and not about the user's own.
  if (job.locks.length > 0) return [editMend(editor, "Unlock all the pieces", withPieces(job, {}))];

  const mayCoverLess = job.goal !== "most" && (status !== "error" || job.goal === "partial");
  return [
    ...adviceMends(editor, advice, withOption),
    ...(mayCoverLess ? [editMend(editor, "Cover as much as can be", withPieces(job, { goal: "most" }))] : []),
  ];
}
