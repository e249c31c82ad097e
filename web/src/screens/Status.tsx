// The bar that is always in view: what the library made of the last change, and what to do about it.
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Verdict, isSuccess } from "../engine/task";
import { Icon } from "../ui/Icon";
import type { Editor } from "../work/editor";
import type { Mend } from "../work/kind";
import { capitalised, counted, plainLines, plainWords } from "../work/words";

const LONG_SEARCH_MINUTES = 5;
const MOST_WARNINGS_SHOWN = 50;

interface Message {
  tone: "good" | "warning" | "bad" | "quiet";
  headline: string;
  detail?: string;
  warnings: string[];
  mends: Mend[];
}

function generalMends(editor: Editor, { status, code }: Verdict): Mend[] {
  if (status === "stopped") return [{ label: "Start again", apply: () => editor.tryAgain() }];
  if (code === "time-limit")
    return [
      {
        label: `Search for up to ${LONG_SEARCH_MINUTES} minutes`,
        apply: () => editor.tryAgain(LONG_SEARCH_MINUTES * 60),
      },
    ];
  return [];
}

function failureHeadline(editor: Editor, { status }: Verdict): string {
  if (status === "invalid") return editor.kind.plans ? "A rule is broken." : "Wrong answer.";
  if (status === "error") return "Something needs mending.";

  const headline = status === "impossible" ? "It cannot be done." : "No answer was found in time.";
  return editor.isCurrent ? `${headline} This is the closest that was found.` : headline;
}

function messageOf(editor: Editor, verdict: Verdict): Message {
  const { kind, job, plan } = editor;
  const titles = kind.fileTitles(job);
  const warnings = plainLines(verdict.warnings ?? [], titles);
  const mends = [...kind.mends(editor, verdict), ...generalMends(editor, verdict)];

  if (verdict.status === "stopped") return { tone: "quiet", headline: "Stopped, with no answer.", warnings: [], mends };
  if (verdict.status === "unready") return { tone: "quiet", headline: verdict.reason ?? "", warnings: [], mends };

  if (isSuccess(verdict)) {
    const headline = kind.headline(job, plan, verdict);
    if (warnings.length > 0)
      return {
        tone: "warning",
        headline: `${headline}, with ${counted(warnings.length, "warning")}.`,
        warnings,
        mends,
      };
    return { tone: "good", headline: `${headline}.`, detail: kind.plans && "Every rule is kept.", warnings, mends };
  }

  const stale = plan && !editor.isCurrent ? " The grid shows the plan from before, in grey." : "";
  const detail = `${capitalised(plainWords(verdict.reason ?? "", titles)).replace(/\.$/, "")}.${stale}`;
  return { tone: "bad", headline: failureHeadline(editor, verdict), detail, warnings, mends };
}

export function Status({ editor, moves }: { editor: Editor; moves?: string }): VNode {
  const { verdict, progress } = editor;

  // Most answers come within a frame or two. Until then the bar stays as it was, so that it does not flicker.
  const last = useRef<Message>({ tone: "quiet", headline: "Working…", warnings: [], mends: [] });
  if (verdict) last.current = messageOf(editor, verdict);
  const { tone, headline, detail, warnings, mends } = last.current;

  // Scrolling lays the whole page out, so it waits for the frame that does that anyway.
  const said = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (tone !== "good") requestAnimationFrame(() => said.current?.scrollTo(0, 0));
  }, [tone, headline, detail]);

  return (
    <section class={`status ${tone}`} aria-label="Status" data-state={verdict?.status ?? "working"}>
      <span class="sign">
        <Icon name={tone} />
      </span>
      <div ref={said} class="said" tabIndex={0}>
        <div role="status" aria-busy={!verdict}>
          <p>
            <strong>{headline}</strong> {detail} {moves && <span class="moves">{moves}.</span>}
          </p>
          {warnings.length > 0 && (
            <ul>
              {warnings.slice(0, MOST_WARNINGS_SHOWN).map((warning) => (
                <li key={warning}>{warning}</li>
              ))}
              {warnings.length > MOST_WARNINGS_SHOWN && <li>And {warnings.length - MOST_WARNINGS_SHOWN} more.</li>}
            </ul>
          )}
        </div>
        {mends.length > 0 && (
          <div class="bar" role="group" aria-label="What to do">
            {mends.map(({ label, apply }) => (
              <button key={label} disabled={!verdict} onClick={apply}>
                {capitalised(plainWords(label))}
              </button>
            ))}
          </div>
        )}
      </div>
      <div class="history">
        <button
          class="icon"
          aria-label="Undo"
          title="Undo (Ctrl+Z)"
          disabled={!editor.canUndo}
          onClick={() => editor.undo()}
        >
          <Icon name="undo" />
        </button>
        <button
          class="icon"
          aria-label="Redo"
          title="Redo (Ctrl+Y)"
          disabled={!editor.canRedo}
          onClick={() => editor.redo()}
        >
          <Icon name="redo" />
        </button>
      </div>
      {!verdict && (
        <div class="busy">
          <strong>Working…</strong>
          <progress
            aria-label="Progress"
            {...(progress && progress.fraction > 0 ? { value: progress.fraction } : {})}
          />
          <button onClick={() => editor.stop()}>Stop</button>
        </div>
      )}
    </section>
  );
}
