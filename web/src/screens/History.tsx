// What has moved, and the answers that came before.
import type { VNode } from "preact";
import { Card, Fold } from "../ui/fields";
import { isSamePlan } from "../work/answers";
import type { Editor } from "../work/editor";
import type { Moves, Plans } from "../work/kind";
import { plainLines } from "../work/words";

const MOST_LINES = 200;

export const timeOf = (at: number): string =>
  new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

function Lines({ lines }: { lines: string[] }): VNode {
  return (
    <ul class="lines" tabIndex={0}>
      {lines.slice(0, MOST_LINES).map((line, i) => (
        <li key={i}>{line}</li>
      ))}
      {lines.length > MOST_LINES && <li>And {lines.length - MOST_LINES} more.</li>}
    </ul>
  );
}

/** Undefined if there is no earlier plan to compare with. */
export function movesSince(editor: Editor, before: unknown): Moves | undefined {
  const { job, plan, kind } = editor;
  const isSettled = editor.verdict !== undefined && editor.isCurrent;
  return before && plan && isSettled ? kind.plans?.moves?.(job, before, plan) : undefined;
}

function EarlierAnswers({ editor, plans }: { editor: Editor; plans: Plans<unknown, unknown> }): VNode {
  const onShow = editor.isCurrent ? editor.answers.findLast(({ plan }) => isSamePlan(plan, editor.plan)) : undefined;
  const forget = () => confirm("Forget all the earlier answers, for good?") && editor.forgetEarlierAnswers();

  return (
    <>
      <ol class="entries" reversed>
        {editor.answers.toReversed().map((answer, i) => (
          <li key={i}>
            <div>
              <strong>{answer.label}</strong> {answer.isHandedOut && <span class="pill">Printed or downloaded</span>}
              <p class="hint">
                {timeOf(answer.at)} · {plans.describe(answer.job, answer.plan)}
              </p>
            </div>
            {answer === onShow ? (
              <span class="hint">On show</span>
            ) : (
              <button onClick={() => editor.goBackTo(answer)}>Go back to this</button>
            )}
          </li>
        ))}
      </ol>
      <button class="quiet" onClick={forget}>
        Forget the earlier answers
      </button>
    </>
  );
}

interface HistoryProps {
  editor: Editor;
  plans: Plans<unknown, unknown>;
  /** Those of the last change. */
  moves?: Moves;
}

export function History({ editor, plans, moves }: HistoryProps): VNode {
  const printed = editor.handedOut.at(-1);
  const sincePrinted = printed === editor.step.before ? undefined : movesSince(editor, printed);
  const earlierCount = editor.answers.length - (editor.isCurrent || !editor.verdict ? 1 : 0);
  const summary = plainLines(editor.verdict?.summary ?? [], editor.kind.fileTitles(editor.job));

  return (
    <>
      {moves && moves.lines.length > 0 && (
        <Card title="What the last change moved">
          <Lines lines={moves.lines} />
        </Card>
      )}
      {sincePrinted && sincePrinted.lines.length > 0 && (
        <Card title="Since it was printed or downloaded">
          <Lines lines={sincePrinted.lines} />
        </Card>
      )}
      {earlierCount > 0 && (
        <Fold title={`Earlier answers (${earlierCount})`} isCard>
          <EarlierAnswers editor={editor} plans={plans} />
        </Fold>
      )}
      {editor.plan !== undefined && (
        <Fold title="About this answer" isCard>
          {summary.length > 0 ? <Lines lines={summary} /> : <p class="hint">There is nothing more to say of it.</p>}
        </Fold>
      )}
    </>
  );
}
