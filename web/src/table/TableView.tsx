// A table whose cells can be typed in. Only the rows in view are in the document, so a long list costs no more than a
// short one. The Tab key visits one row, and the arrow keys and Enter go to the others.
import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../ui/Icon";
import type { TableForm } from "./import";
import {
  type Column,
  type Row,
  type Table,
  folded,
  isBlank,
  namesOf,
  withCell,
  withNewRows,
  withRole,
  withValues,
} from "./table";

const ROW_PIXELS = 36;
const ROWS_IN_VIEW = 8;
const SPARE_ROWS = 6;
const SHORTEST_SEARCHED = 13;

export interface TableProps {
  form: TableForm;
  table: Table;
  onChange: (table: Table, typing?: string) => void;
  /** By role, the values to suggest. */
  suggestions?: Record<string, string[]>;
  /** By role, what an empty cell means. */
  placeholders?: Record<string, string>;
  /** Of each row, for the cells whose role is "display". */
  colours?: string[];
}

interface ViewProps extends TableProps {
  /** For several lines that are pasted into one cell. */
  onPasteRows?: (text: string) => void;
  children?: VNode | false;
}

function Heading({ form, table, column, onChange }: TableProps & { column: Column }): VNode {
  const isFixed = form.fixedRoles?.includes(column.role);
  const choices = form.roles.filter(({ name }) => !form.fixedRoles?.includes(name));

  function choose(name: string): void {
    const role = choices.find((choice) => choice.name === name);
    onChange(withRole(table, column.key, role));
  }

  return (
    <th scope="col" class={column.role || "unused"}>
      <bdi>{column.header}</bdi>
      {!isFixed && (
        <select
          aria-label={`Use of the column ${column.header}`}
          value={column.role}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          <option value="">Not used</option>
          {choices.map(({ name, label }) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </select>
      )}
    </th>
  );
}

export function TableView(props: ViewProps): VNode {
  const { form, table, onChange, suggestions = {}, placeholders = {}, colours, onPasteRows } = props;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const [topRow, setTopRow] = useState(0);
  const [sought, setSought] = useState("");
  const [activeKey, setActiveKey] = useState<string>();
  const wantedFocus = useRef<{ rowKey: string; columnKey: string } | undefined>(undefined);

  // The row that is being typed in stays, even if it no longer has what was sought.
  const matches = (row: Row): boolean =>
    row.key === activeKey || Object.values(row.cells).some((text) => folded(text).includes(folded(sought)));
  const rows = table.rows.map((row, index) => ({ row, index })).filter(({ row }) => !sought || matches(row));
  const first = Math.max(Math.min(topRow, rows.length - ROWS_IN_VIEW) - SPARE_ROWS, 0);
  const shown = rows.slice(first, first + ROWS_IN_VIEW + 2 * SPARE_ROWS);
  const tabbed = shown.find(({ row }) => row.key === activeKey) ?? rows[Math.min(topRow, rows.length - 1)];
  const standIns = form.standIn && namesOf(table, form.standIn);

  useLayoutEffect(() => {
    const wanted = wantedFocus.current;
    if (!wanted || !scroller.current) return;

    const input = scroller.current.querySelector<HTMLElement>(`[data-cell="${wanted.rowKey} ${wanted.columnKey}"]`);
    const at = rows.findIndex(({ row }) => row.key === wanted.rowKey);
    if (!input && at >= 0) {
      scroller.current.scrollTop = at * ROW_PIXELS;
      setTopRow(at);
      return;
    }
    wantedFocus.current = undefined;
    input?.focus();
  }, [rows]);

  function focusOn(row: Row | undefined, column: Column | undefined): void {
    if (!row || !column) return;
    wantedFocus.current = { rowKey: row.key, columnKey: column.key };
    setActiveKey(row.key);
  }

  const nameColumn = table.columns.find(({ role }) => role.endsWith("name")) ?? table.columns[0];
  function addRow(column: Column | undefined): void {
    const longer = withNewRows(table, 1);
    setSought("");
    focusOn(longer.rows.at(-1), column);
    onChange(longer);
  }

  function onKeyDown(event: KeyboardEvent, at: number, column: Column): void {
    const hasList = column.role in suggestions;
    const step = { Enter: 1, ArrowDown: hasList ? 0 : 1, ArrowUp: hasList ? 0 : -1 }[event.key];
    if (!step || event.isComposing || column.role === "display") return;

    event.preventDefault();
    const isAtEnd = at === rows.length - 1 && !isBlank(table, rows[at].row);
    if (event.key === "Enter" && isAtEnd) addRow(column);
    else focusOn(rows[at + step]?.row, column);
  }

  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!onPasteRows || !/[\n\t]/.test(text.trim())) return;

    event.preventDefault();
    onPasteRows(text);
  }

  function removeRow(at: number): void {
    focusOn((rows[at + 1] ?? rows[at - 1])?.row, nameColumn);

    // A colour that nobody has picked goes by its row, and must not change as the rows close up.
    const fixed = colours
      ? withValues(table, { name: "display", label: "Colour" }, (row) => colours[table.rows.indexOf(row)])
      : table;
    onChange({ ...fixed, rows: fixed.rows.filter(({ key }) => key !== rows[at].row.key) });
  }

  function cell(at: number, column: Column): VNode {
    const { row, index } = rows[at];
    const isColour = column.role === "display";
    return (
      <td key={column.key} class={column.role || "unused"}>
        <input
          type={isColour ? "color" : "text"}
          aria-label={`${column.header}, row ${index + 1}`}
          data-cell={`${row.key} ${column.key}`}
          tabIndex={row === tabbed.row ? 0 : -1}
          value={isColour ? colours?.[index] : (row.cells[column.key] ?? "")}
          placeholder={column.role === "name" ? standIns?.[index] : placeholders[column.role]}
          list={column.role in suggestions ? `${id}-${column.role}` : undefined}
          autocomplete="off"
          spellcheck={false}
          onFocus={() => setActiveKey(row.key)}
          onInput={(event) =>
            onChange(withCell(table, row.key, column.key, event.currentTarget.value), `${row.key} ${column.key}`)
          }
          onKeyDown={(event) => onKeyDown(event, at, column)}
          onPaste={onPaste}
        />
      </td>
    );
  }

  const spacer = (count: number) =>
    count > 0 && <tr aria-hidden="true" style={{ height: `${count * ROW_PIXELS}px` }} />;
  return (
    <>
      {(table.rows.length >= SHORTEST_SEARCHED || sought) && (
        <input
          type="search"
          class="find"
          aria-label={`Find in the ${form.title.toLowerCase()}`}
          placeholder={`Find among ${table.rows.length}`}
          data-own-undo
          value={sought}
          onFocus={() => setActiveKey(undefined)}
          onInput={(event) => setSought(event.currentTarget.value)}
        />
      )}
      {table.rows.length > 0 && (
        <div
          ref={scroller}
          class="table-frame"
          style={{ "--row": `${ROW_PIXELS}px`, "--rows-in-view": ROWS_IN_VIEW }}
          onScroll={(event) => setTopRow(Math.floor(event.currentTarget.scrollTop / ROW_PIXELS))}
        >
          <table aria-label={form.title} aria-rowcount={rows.length + 1}>
            <thead>
              <tr>
                <td class="number" />
                {table.columns.map((column) => (
                  <Heading key={column.key} {...props} column={column} />
                ))}
                <td class="remove" />
              </tr>
            </thead>
            <tbody>
              {spacer(first)}
              {shown.map(({ row, index }, i) => (
                <tr key={row.key} aria-rowindex={first + i + 2}>
                  <th scope="row" class="number">
                    {index + 1}
                  </th>
                  {table.columns.map((column) => cell(first + i, column))}
                  <td class="remove">
                    <button
                      class="icon quiet"
                      aria-label={`Remove row ${index + 1}`}
                      tabIndex={row === tabbed.row ? 0 : -1}
                      onClick={() => removeRow(first + i)}
                    >
                      <Icon name="cross" />
                    </button>
                  </td>
                </tr>
              ))}
              {spacer(rows.length - first - shown.length)}
            </tbody>
          </table>
        </div>
      )}
      {Object.entries(suggestions).map(([role, values]) => (
        <datalist key={role} id={`${id}-${role}`}>
          {values.map((value) => (
            <option key={value} value={value} />
          ))}
        </datalist>
      ))}
      <div class="bar">
        <button onClick={() => addRow(nameColumn)}>Add a {form.noun}</button>
        {props.children}
      </div>
    </>
  );
}
