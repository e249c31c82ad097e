// The list of a job, with the ways to bring one in: a dropped file, a chosen one, or pasted text.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ActionMenu, FileButton, Menu } from "../ui/fields";
import { isSavedWork, useDroppedFile, useRunner } from "../ui/hooks";
import type { Editor } from "../work/editor";
import { capitalised, plainWords } from "../work/words";
import { appending, replacing, tableOf, withHeadersAsRow } from "./import";
import { type Table, withColumn } from "./table";
import { type TableProps, TableView } from "./TableView";

const MOST_FILE_MB = 20;
const PASTED_NAME = "What was pasted";

/** A file or some text, and what it took the place of, in case another of its sheets is chosen. */
interface Source<Plan> {
  name: string;
  bytes: Uint8Array;
  isAdded: boolean;
  earlier: Table;
  earlierPlan?: Plan;
}

interface Reading<Plan> {
  source?: Source<Plan>;
  sheets?: string[];
  sheet?: string;
  notices?: string[];
  fault?: string;
  /** The table as it was read, if none of its headers is known. */
  unknown?: Table;
}

interface ListProps<Job, Plan> extends Omit<TableProps, "table" | "onChange"> {
  editor: Editor<Job, Plan>;
  /** What to paste, in a few words. */
  prompt: string;
  /** Has the job's say on a table that was just read. It may add notices. */
  vet?: (table: Table, notices: string[]) => Table;
  /** In place of the menu that adds a column for a role. */
  columnAdder?: VNode;
}

export function ListEditor<Job extends { list: Table }, Plan>(props: ListProps<Job, Plan>): VNode {
  const { editor, form, prompt, vet = (table) => table } = props;
  const { list } = editor.job;
  const runner = useRunner();
  const [reading, setReading] = useState<Reading<Plan>>({});
  const [pasted, setPasted] = useState<string>();

  function take(table: Table, { isAdded, earlier, earlierPlan }: Source<Plan>): void {
    const merged = isAdded ? appending(table, earlier) : replacing(table, earlier, form);
    editor.edit({ ...editor.job, list: merged }, { from: earlierPlan });
  }

  async function read(source: Source<Plan>, sheet?: string): Promise<void> {
    const name = sheet ? `list.xlsx:${sheet}` : "list.csv";
    const inWords = (text: string): string =>
      plainWords(
        text,
        [name, "list.xlsx"].map((file) => ({ file, title: source.name, holds: "text" })),
      );
    let next: Reading<Plan> = { source, sheet };

    try {
      const listed = await runner.call("readTable", [form.kind, name, source.bytes]);
      next = { ...next, sheets: listed.sheets };
      if (!sheet && listed.sheets.length > 1) return await read(source, listed.sheets[0]);
      if (listed.reason) throw new Error(inWords(listed.reason));

      const notices = listed.warnings.map(inWords);
      const table = vet(tableOf(listed, form), notices);
      const isUnknown = form.kind !== "stock" && listed.columns?.every(({ role }) => !role);
      take(table, source);
      setPasted(undefined);
      setReading({ ...next, notices, unknown: isUnknown ? table : undefined });
    } catch (error) {
      setReading({ ...next, fault: (error as Error).message });
    }
  }

  const start = (name: string, bytes: Uint8Array, isAdded = false): Promise<void> =>
    read({ name, bytes, isAdded, earlier: editor.job.list, earlierPlan: editor.step.plan });

  async function takeFile(file: File): Promise<void> {
    if (file.size > MOST_FILE_MB * 1e6) {
      setReading({ fault: `${file.name} is past the limit of ${MOST_FILE_MB} MB; save just the list, as CSV` });
      return;
    }

    const content = await file.arrayBuffer().catch(() => undefined);
    if (content) await start(file.name, new Uint8Array(content));
    else setReading({ fault: `${file.name} cannot be read; if it is a folder, drop the file that is in it` });
  }

  useDroppedFile((file) => !isSavedWork(file) && void takeFile(file));

  const isEmpty = list.rows.length === 0;
  const takePasted = (isAdded: boolean) => () => void start(PASTED_NAME, new TextEncoder().encode(pasted), isAdded);
  const { source, sheets = [], sheet = "", notices = [], fault, unknown } = reading;
  const addable = form.roles.filter(({ name, repeats }) => repeats || !list.columns.some(({ role }) => role === name));
  const addColumn = (role: string): void =>
    editor.edit({ ...editor.job, list: withColumn(list, addable.filter(({ name }) => name === role)[0].label, role) });

  return (
    <>
      {source && sheets.length > 1 && (
        <Menu
          label={`Sheet of ${source.name}`}
          value={sheet}
          choices={sheets.map((name) => [name, name])}
          onChange={(name) => void read(source, name)}
        />
      )}
      {fault && (
        <p class="notice bad" role="alert">
          {fault.startsWith(source?.name ?? "") ? fault : capitalised(fault)}.
        </p>
      )}
      {(notices.length > 0 || unknown) && (
        <div class="notice" role="alert">
          {notices.map((notice) => (
            <p key={notice}>{notice}</p>
          ))}
          {unknown && <p>None of the headings is known. Above each column that matters, choose what it holds.</p>}
          <div class="bar">
            {unknown && source && (
              <button
                onClick={() => {
                  take(withHeadersAsRow(unknown), source);
                  setReading({ ...reading, unknown: undefined });
                }}
              >
                The first row is a {form.noun}, not headings
              </button>
            )}
            <button onClick={() => setReading({ ...reading, notices: [], unknown: undefined })}>Close</button>
          </div>
        </div>
      )}

      {(isEmpty || pasted !== undefined) && (
        <div class="paste">
          <label class="field">
            <span>{prompt}</span>
            <textarea
              rows={5}
              data-own-undo
              spellcheck={false}
              value={pasted ?? ""}
              onInput={(event) => setPasted(event.currentTarget.value)}
            />
          </label>
          <div class="bar">
            <button class="primary" disabled={!pasted?.trim()} onClick={takePasted(!isEmpty)}>
              {isEmpty ? "Use this list" : "Add to the list"}
            </button>
            {!isEmpty && (
              <>
                <button disabled={!pasted?.trim()} onClick={takePasted(false)}>
                  Replace the list
                </button>
                <button class="quiet" onClick={() => setPasted(undefined)}>
                  Cancel
                </button>
              </>
            )}
          </div>
        </div>
      )}

      <TableView
        {...props}
        table={list}
        onChange={(table, typing) => editor.edit({ ...editor.job, list: table }, { typing })}
        onPasteRows={setPasted}
      >
        <>
          {!isEmpty &&
            (props.columnAdder ?? (
              <ActionMenu
                label="Add a column"
                choices={addable.map(({ name, label }) => [name, label])}
                onChange={addColumn}
              />
            ))}
          {!isEmpty && <button onClick={() => setPasted("")}>Paste</button>}
          <FileButton label="Open a file" accept=".csv,.tsv,.txt,.xlsx" onFile={(file) => void takeFile(file)} />
        </>
      </TableView>
      {list.columns.some(({ role }) => !role) ? (
        <p class="hint">Columns that are not used are never stored or downloaded, and go when you close this work.</p>
      ) : (
        <p class="hint">
          You can drop a CSV or Excel file anywhere on the page.
          {!isEmpty && " Rows that are in both keep their places."}
        </p>
      )}
    </>
  );
}
