// What can be done with the plan as a whole.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BYTE_ORDER_MARK, download, pngOf, zipOf } from "../ui/downloads";
import { ActionMenu, type Choices } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { csvOf, layPaper, outputOf, printoutOf } from "../ui/paper";
import type { Editor } from "../work/editor";
import type { Plans } from "../work/kind";
import { capitalised } from "../work/words";

const CONTENTS: Record<string, [label: string, make: (editor: Editor) => BlobPart | Promise<BlobPart>]> = {
  ".csv": ["Spreadsheet (CSV)", (editor) => BYTE_ORDER_MARK + csvOf(editor)],
  ".png": ["Picture (PNG)", (editor) => pngOf(outputOf(editor, "svg"))],
  ".svg": ["Picture (SVG)", (editor) => outputOf(editor, "svg")],
  ".html": ["Printout (HTML)", (editor) => `<!DOCTYPE html>\n${printoutOf(editor).documentElement.outerHTML}`],
};
const ZIP = ".zip";
const ZIP_LABEL = "Command files (zip)";

export function Actions({ editor, plans }: { editor: Editor; plans: Plans<unknown, unknown> }): VNode {
  const [fault, setFault] = useState("");
  const { job, plan, kind } = editor;
  const hasPlan = editor.isCurrent && plan !== undefined;
  const isReady = !kind.lack(job);

  async function save(ending: string): Promise<void> {
    setFault("");
    try {
      if (ending === ZIP) return download(editor.name, ending, zipOf(kind.solveTask(job, plan)));
      download(editor.name, ending, await CONTENTS[ending][1](editor));
      editor.markHandedOut();
    } catch (error) {
      setFault(`${capitalised((error as Error).message)}.`);
    }
  }

  // Some phones print without a word to the page beforehand.
  function printPlan(): void {
    layPaper(editor);
    print();
  }

  const ofPlan: Choices = hasPlan ? Object.entries(CONTENTS).map(([ending, [label]]) => [ending, label]) : [];
  return (
    <div class="bar" role="group" aria-label="The answer">
      <button class="primary" disabled={!hasPlan} onClick={printPlan}>
        Print
      </button>
      {isReady && (
        <ActionMenu label="Download" choices={[...ofPlan, [ZIP, ZIP_LABEL]]} onChange={(ending) => void save(ending)} />
      )}
      <button disabled={!isReady} onClick={() => editor.afresh(plans.another(job), "Another answer")}>
        Another answer
      </button>
      <button class="quiet for-narrow" onClick={() => document.querySelector(".settings")?.scrollIntoView()}>
        Go to the lists and rules <Icon name="down" />
      </button>
      {fault && (
        <p class="fault-text" role="alert">
          {fault}
        </p>
      )}
    </div>
  );
}
