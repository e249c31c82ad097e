// How many tilings there are, and the buttons that step through them. The count has a worker of its own, so the tiling
// never waits for it.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Task, withOptions } from "../engine/task";
import { Tick } from "../ui/fields";
import { useSideCall } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { plainWords } from "../work/words";
import type { PuzzleEditor } from "./job";
import { countTask, fileTitles } from "./tasks";

/** A count that nobody asked for gets little time and memory. */
const QUICK_SECONDS = "3";
const QUICK_MB = "256";
const quickly = (task: Task): Task => withOptions(task, ["time-limit", QUICK_SECONDS], ["memory-limit", QUICK_MB]);

const MOST_DIGITS_SHOWN = 30;

function inFigures(count: string): string {
  if (count.length <= MOST_DIGITS_SHOWN) return BigInt(count).toLocaleString("en");
  return `about ${count[0]}.${count.slice(1, 4)} × 10^${count.length - 1}`;
}

/** It stays when there is no tiling, so that the grid below keeps still while a region is drawn. */
export function Count({ editor, hasTiling }: { editor: PuzzleEditor; hasTiling: boolean }): VNode {
  const { job, step } = editor;
  const [choice, setChoice] = useState<{ question: string; effort: "full" | "none" }>();

  // Stepping and a title change the job, but not what is counted.
  const question = JSON.stringify(countTask({ ...job, title: "" }));
  const chosen = choice?.question === question ? choice.effort : "quick";
  const effort = hasTiling ? chosen : undefined;
  const values = useMemo((): [Task] | undefined => {
    const task = JSON.parse(question) as Task;
    if (effort === "quick") return [quickly(task)];
    return effort === "full" ? [task] : undefined;
  }, [question, effort]);
  const { value, failure, progress } = useSideCall("run", values);

  const count = value?.report.count;
  const isCounting = values !== undefined && !value && !failure;
  const hasFailed = effort === "full" && !isCounting && !count;

  // A list that ends early gives its last tiling.
  const listed = step.need === "check" ? job.place : (step.outcome?.listed ?? job.place);
  const place = Math.min(job.place, listed);
  const isLast = !hasTiling || listed < job.place || (count !== undefined && BigInt(place) >= BigInt(count));
  const go = (to: number): void => editor.afresh({ ...job, place: to }, `Tiling ${to}`);

  function said(): string {
    const tilings = job.locks.length > 0 ? "tilings with these locks" : "tilings";
    if (!hasTiling) return "No tiling is on show.";
    if (place > 0) return `Tiling ${place}${count ? ` of ${inFigures(count)}` : ""}.`;
    if (count === "1") return `This is the only tiling${job.locks.length > 0 ? " with these locks" : ""}.`;
    return count ? `One of ${inFigures(count)} ${tilings}.` : "";
  }

  return (
    <section class="card count" aria-label="The count">
      <div class="bar">
        <button class="icon" aria-label="Previous tiling" disabled={place <= 1} onClick={() => go(place - 1)}>
          <Icon name="left" />
        </button>
        <button class="icon" aria-label="Next tiling" disabled={isLast} onClick={() => go(place + 1)}>
          <Icon name="right" />
        </button>
        <p role="status">
          <strong>{said()}</strong> {isCounting && "Counting…"}
          {effort === "none" && "The count was stopped, with no answer."}
          {effort === "quick" && !isCounting && !count && "They could not be counted at once."}
          {hasFailed &&
            `They could not be counted: ${plainWords(failure ?? value?.report.reason ?? "", fileTitles())}.`}
        </p>
        {isCounting && effort === "full" && (
          <>
            <progress
              aria-label="Progress of the count"
              {...(progress && progress.fraction > 0 ? { value: progress.fraction } : {})}
            />
            <button onClick={() => setChoice({ question, effort: "none" })}>Stop counting</button>
          </>
        )}
        {hasTiling && !isCounting && !count && !hasFailed && (
          <button onClick={() => setChoice({ question, effort: "full" })}>Count them all</button>
        )}
      </div>
      <Tick
        label="Count turns and flips of a tiling as one"
        value={job.distinct}
        onChange={(distinct) => editor.annotate({ ...job, distinct, place: 0 })}
      />
      {count && count.length > MOST_DIGITS_SHOWN && <p class="hint digits">Exactly {count}.</p>}
    </section>
  );
}
