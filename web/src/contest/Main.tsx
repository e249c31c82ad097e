// The contest screen. An input or an output may be megabytes long, so nothing here shows or draws a long one.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { LessonPart } from "../engine/engine";
import type { Task } from "../engine/task";
import { download, svgAddress } from "../ui/downloads";
import { Card, type Choices, FileButton, Fold, Menu } from "../ui/fields";
import { useSideCall } from "../ui/hooks";
import { capitalised, counted, plainWords } from "../work/words";
import { type ContestEditor, type ContestJob, canBeDrawn, contestTask, hasAnswer } from "./job";

const MOST_SHOWN_CHARACTERS = 20000;
const MOST_FILE_MB = 64;

const PROBLEMS: Choices<ContestJob["problem"]> = [
  ["airline", "airline (CERC 2017, Assignment Algorithm)"],
  ["abcd", "abcd (SPOJ ABCD)"],
  ["lshapes", "lshapes (Codeforces Gym 101845 L)"],
];

interface TextProps {
  label: string;
  text: string;
  onChange: (text: string, isTyped?: boolean) => void;
}

function TextBox({ label, text, onChange }: TextProps): VNode {
  const [fault, setFault] = useState("");

  async function takeFile(file: File): Promise<void> {
    const content = file.size <= MOST_FILE_MB * 1e6 ? await file.text().catch(() => undefined) : undefined;
    setFault(content === undefined ? `${file.name} cannot be read, or is past the limit of ${MOST_FILE_MB} MB.` : "");
    if (content !== undefined) onChange(content);
  }

  function onDrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (file) void takeFile(file);
  }

  // A browser takes seconds to lay out a long text in a field.
  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= MOST_SHOWN_CHARACTERS) return;

    event.preventDefault();
    onChange(pasted);
  }

  return (
    <div class="text-box" role="group" aria-label={label} onDrop={onDrop}>
      {text.length > MOST_SHOWN_CHARACTERS ? (
        <p class="notice">
          {label} has {counted(text.length, "character")}, which is too long to show.
        </p>
      ) : (
        <label class="field">
          <span>{label}</span>
          <textarea
            rows={8}
            wrap="off"
            spellcheck={false}
            value={text}
            onPaste={onPaste}
            onInput={(event) => onChange(event.currentTarget.value, true)}
          />
        </label>
      )}
      <div class="bar">
        <FileButton label="Open a file" accept="" onFile={(file) => void takeFile(file)} />
        <button class="quiet" disabled={!text} onClick={() => onChange("")}>
          Clear
        </button>
      </div>
      {fault && (
        <p class="fault-text" role="alert">
          {fault}
        </p>
      )}
    </div>
  );
}

function Picture({ job }: { job: ContestJob }): VNode | null {
  const values = useMemo((): [Task] => [{ ...contestTask(job), format: "svg" }], [job]);
  const svg = useSideCall("run", values).value?.output;
  return svg ? <img class="picture" src={svgAddress(svg)} alt="The grid, with any fault ringed in red" /> : null;
}

function Part({ text, picture }: LessonPart): VNode {
  return (
    <>
      {text.split("\n").map((paragraph, i) => (
        <p key={i}>{paragraph}</p>
      ))}
      {picture && <pre tabIndex={0}>{picture.join("\n")}</pre>}
    </>
  );
}

function Explanation({ job }: { job: ContestJob }): VNode {
  const values = useMemo((): [string, string, string] => [job.problem, job.input, job.answer], [job]);
  const { value: lesson, failure } = useSideCall("explain", values);

  const reason = failure ?? lesson?.reason;
  if (reason) return <p>{capitalised(plainWords(reason))}.</p>;
  if (!lesson) return <p class="hint">Working…</p>;

  return (
    <div class="lesson">
      {lesson.miss && <pre class="notice">{lesson.miss}</pre>}
      {lesson.opening && <Part {...lesson.opening} />}
      <ol>
        {lesson.steps?.map((step, i) => (
          <li key={i}>
            <Part {...step} />
          </li>
        ))}
      </ol>
      {Boolean(lesson.omitted_steps) && (
        <p>It goes on in the same way for {counted(lesson.omitted_steps ?? 0, "more step")}.</p>
      )}
      {lesson.closing && <Part {...lesson.closing} />}
    </div>
  );
}

export function ContestMain({ editor }: { editor: ContestEditor }): VNode {
  const { job, verdict } = editor;
  const rightAnswer = editor.step.outcome?.output;
  const isJudged = verdict?.status === "valid" || verdict?.status === "invalid";
  const isPictured = (isJudged || rightAnswer) && canBeDrawn(job, rightAnswer);

  const setter =
    (field: "input" | "answer") =>
    (text: string, isTyped = false) =>
      editor.edit({ ...editor.job, [field]: text }, { typing: isTyped ? field : undefined });

  return (
    <>
      <Card title="Your test">
        <Menu
          label="Problem"
          value={job.problem}
          choices={PROBLEMS}
          onChange={(problem) => editor.edit({ ...job, problem })}
        />
        <div class="side-by-side">
          <TextBox label="The input" text={job.input} onChange={setter("input")} />
          <TextBox label="Your output" text={job.answer} onChange={setter("answer")} />
        </div>
        <p class="hint">Leave your output empty to see a right answer.</p>
      </Card>

      {(isPictured || rightAnswer) && (
        <Card title={hasAnswer(job) ? "Your output, drawn" : "A right answer"}>
          {rightAnswer && rightAnswer.length <= MOST_SHOWN_CHARACTERS && <pre tabIndex={0}>{rightAnswer}</pre>}
          {isPictured && <Picture job={job} />}
          {rightAnswer && (
            <div class="bar">
              <button onClick={() => download("answer", ".txt", rightAnswer)}>Download it</button>
            </div>
          )}
        </Card>
      )}

      <Fold title="Explain, step by step" isCard>
        <Explanation job={job} />
      </Fold>
    </>
  );
}
