// The list of a job, with the ways to bring one in: a dropped file, a chosen one, or pasted text.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ActionMenu, type Choices, FileButton, Menu } from "../ui/fields";
import { isSavedWork, useDroppedFile, useRunner } from "../ui/hooks";
import type { Editor } from "../work/editor";
import { type FileTitle, capitalised, plainWords } from "../work/words";
import { tableOf, withHeadersAsRow } from "./import";
import { appending, replacing, sharedRowCount } from "./merge";
import { type Table, withColumn } from "./table";
import { type TableProps, TableView } from "./TableView";

const MOST_FILE_MB = 20;
const PASTED_NAME = "What was pasted";

/** A file or some text. It is held in case another of its sheets is chosen. */
interface Source {
  name: string;
  bytes: Uint8Array;
  isAdded?: boolean;
}

interface Reading {
  source?: Source;
  sheets?: string[];
  sheet?: string;
  /** Of the list that it made, which may have been undone since. */
  rowKeys?: Set<string>;
  notices?: string[];
  fault?: string;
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
  const [reading, setReading] = useState<Reading>({});
  const [pasted, setPasted] = useState<string>();

  /** A list that is mostly strange may follow a wrong file or sheet. It is then an edition of the one before that. */
  function takeEdition(table: Table): void {
    const { step, answers } = editor;
    const sharedWith = ({ job }: { job: Job }): number => sharedRowCount(table, job.list, form);
    const isFamiliar = (earlier: { job: Job }): boolean => 2 * sharedWith(earlier) > table.rows.length;

    const forerunner = isFamiliar(step)
      ? step
      : answers.findLast((answer) => answer.series === step.series && isFamiliar(answer));
    const { job, plan } = forerunner ?? step;
    editor.edit({ ...editor.job, list: replacing(table, job.list, form) }, { from: plan });
  }

  async function read(source: Source, sheet?: string): Promise<void> {
    const name = sheet ? `list.xlsx:${sheet}` : "list.csv";
    const titles = [name, "list.xlsx"].map((file): FileTitle => ({ file, title: source.name, holds: "text" }));
    let next: Reading = { source, sheet };

    try {
      const listed = await runner.call("readTable", [form.kind, name, source.bytes]);
      next = { ...next, sheets: listed.sheets };
      if (!sheet && listed.sheets.length > 1) return await read(source, listed.sheets[0]);
      if (listed.reason) throw new Error(plainWords(listed.reason, titles));

      const notices = listed.warnings.map((warning) => plainWords(warning, titles));
      const table = vet(tableOf(listed, form), notices);
      const longer = source.isAdded ? appending(table, editor.job.list) : undefined;
      if (!longer && table.rows.length === 0)
        throw new Error(`${source.name} has no rows, or only headings; the list is as it was`);

      if (longer) editor.edit({ ...editor.job, list: longer });
      else takeEdition(table);

      setPasted(undefined);
      setReading({ ...next, notices, rowKeys: new Set(editor.job.list.rows.map(({ key }) => key)) });
    } catch (error) {
      setReading({ ...next, fault: (error as Error).message });
    }
  }

  async function takeFile(file: File): Promise<void> {
    if (file.size > MOST_FILE_MB * 1e6) {
      setReading({ fault: `${file.name} is past the limit of ${MOST_FILE_MB} MB; save just the list, as CSV` });
      return;
    }

    const content = await file.arrayBuffer().catch(() => undefined);
    if (content) await read({ name: file.name, bytes: new Uint8Array(content) });
    else setReading({ fault: `${file.name} cannot be read; if it is a folder, drop the file that is in it` });
  }

  useDroppedFile((file) => !isSavedWork(file) && void takeFile(file));

  const isEmpty = list.rows.length === 0;
  const takePasted = (isAdded: boolean) => () =>
    void read({ name: PASTED_NAME, bytes: new TextEncoder().encode(pasted), isAdded });
  const { source, sheets = [], sheet = "", rowKeys, notices = [], fault } = reading;
  const isUndone = rowKeys !== undefined && !list.rows.some(({ key }) => rowKeys.has(key));
  const sheetChoices: Choices = [
    ...(isUndone ? [["", "Choose one"] as const] : []),
    ...sheets.map((name) => [name, name] as const),
  ];
  const isUnknown = !isEmpty && list.columns.every(({ role }) => !role);
  const mayLackHeaders = isUnknown && list.columns[0]?.header !== "Column 1";
  const addable = form.roles.filter(({ name, repeats }) => repeats || !list.columns.some(({ role }) => role === name));
  const addColumn = (role: string): void =>
    editor.edit({ ...editor.job, list: withColumn(list, addable.filter(({ name }) => name === role)[0].label, role) });

  return (
    <>
      {source && sheets.length > 1 && (
        <Menu
          label={`Sheet of ${source.name}`}
          value={isUndone ? "" : sheet}
          choices={sheetChoices}
          onChange={(name) => void read(source, name)}
        />
      )}
      {fault && (
        <p class="notice bad" role="alert">
          {fault.startsWith(source?.name ?? "") ? fault : capitalised(fault)}.
        </p>
      )}
      {notices.length > 0 && !isUndone && (
        <div class="notice" role="alert">
          {notices.map((notice) => (
            <p key={notice}>{notice}</p>
          ))}
          <div class="bar">
            <button onClick={() => setReading({ ...reading, notices: [] })}>Close</button>
          </div>
        </div>
      )}
      {isUnknown && (
        <div class="notice" role="alert">
          <p>Above each column that matters, choose what it holds.</p>
          {mayLackHeaders && (
            <button onClick={() => editor.edit({ ...editor.job, list: withHeadersAsRow(list) })}>
              The first row is a {form.noun}, not headings
            </button>
          )}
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
