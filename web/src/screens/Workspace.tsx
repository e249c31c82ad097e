// The screen of one piece of work.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { download } from "../ui/downloads";
import { useWindowEvent } from "../ui/hooks";
import { Icon, Logo } from "../ui/Icon";
import { clearPaper, layPaper } from "../ui/paper";
import type { Keeper, KeptState } from "../work/keeper";
import { Actions } from "./Actions";
import { History, movesSince } from "./History";
import { Status } from "./Status";
import { UntilAnswered } from "./UntilAnswered";

const WORK_ENDING = ".gridwright.json";

const KEPT_WORDS: Record<KeptState, string> = {
  untouched: "",
  saving: "Keeping…",
  saved: "Kept in this browser",
  failed: "This browser cannot keep it. Save it to a file.",
};

/** Fields whose text is not part of the job keep the browser's own undoing. */
const hasOwnUndo = (target: EventTarget | null): boolean =>
  target instanceof Element && target.closest("dialog, [data-own-undo]") !== null;

export function Workspace({ keeper, onLeave }: { keeper: Keeper; onLeave: () => void }): VNode {
  const { editor } = keeper;
  const { Main, Settings, plans } = editor.kind;
  const [, setDrawCount] = useState(0);

  useLayoutEffect(() => {
    const redraw = (): void => setDrawCount((count) => count + 1);
    redraw();
    const unsubscribers = [editor.subscribe(redraw), keeper.subscribe(redraw)];
    return () => unsubscribers.forEach((unsubscribe) => unsubscribe());
  }, [editor, keeper]);

  useLayoutEffect(() => {
    document.title = `${editor.name} · gridwright`;
  }, [editor.name]);

  useWindowEvent("beforeprint", () => layPaper(editor));
  useLayoutEffect(() => clearPaper, []);

  useWindowEvent("focusout", () => editor.endTyping());
  useWindowEvent("beforeunload", (event) => ["saving", "failed"].includes(keeper.state) && event.preventDefault());
  useWindowEvent("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key) || hasOwnUndo(event.target))
      return;

    event.preventDefault();
    if (key === "y" || event.shiftKey) editor.redo();
    else editor.undo();
  });

  // The forms show only the job, so an answer does not draw them again.
  // eslint-disable-next-line react-hooks/exhaustive-deps
  const settings = useMemo(() => Settings && <Settings editor={editor} />, [Settings, editor, editor.job]);

  const saveToFile = (): void => download(editor.name, WORK_ENDING, JSON.stringify(editor.toWork()));
  const moves = movesSince(editor, editor.step.before);
  return (
    <div class={`workspace ${editor.kind.name}`}>
      <header class="top">
        <button class="home quiet" onClick={onLeave}>
          <Icon name="left" />
          <Logo /> <span>All work</span>
        </button>
        <h1 class="unseen">{editor.kind.title}</h1>
        <input
          class="work-name"
          aria-label="Name of this work"
          data-own-undo
          value={editor.name}
          onInput={(event) => editor.rename(event.currentTarget.value)}
        />
        <span class={`kept ${keeper.state}`} role={keeper.state === "failed" ? "alert" : undefined}>
          {KEPT_WORDS[keeper.state]}
        </span>
        <button onClick={saveToFile}>Save to a file</button>
      </header>

      <Status editor={editor} moves={moves?.headline} />

      <main class={Settings ? "panes" : "panes single"}>
        <div class="pane">
          {keeper.isForked && (
            <p class="notice" role="alert">
              Another tab changed this work at the same time. Both are kept: you are now working on a copy.
            </p>
          )}
          <UntilAnswered editor={editor}>
            {plans && <Actions editor={editor} plans={plans} />}
            <Main editor={editor} />
            {plans && <History editor={editor} plans={plans} moves={moves} />}
          </UntilAnswered>
        </div>
        {settings && <div class="pane settings">{settings}</div>}
      </main>
    </div>
  );
}
