// A table that the user can edit: a class list, bookings, fabrics or versions.
import * as v from "valibot";
import { KeySchema, newKey } from "../work/keys";

export const MOST_TABLE_ROWS = 20000;
export const MOST_TABLE_COLUMNS = 500;

/** A column with no role is not used. */
const ColumnSchema = v.object({ key: KeySchema, header: v.string(), role: v.string() });
const RowSchema = v.object({ key: KeySchema, cells: v.record(KeySchema, v.string()) });
export const TableSchema = v.object({ columns: v.array(ColumnSchema), rows: v.array(RowSchema) });

export type Column = v.InferOutput<typeof ColumnSchema>;
export type Row = v.InferOutput<typeof RowSchema>;
export type Table = v.InferOutput<typeof TableSchema>;

export interface Role {
  name: string;
  label: string;
  /** May several columns have it? */
  repeats?: boolean;
}

const ALREADY_TIDY = /^([!-~]+( [!-~]+)*)?$/;

/** As the library would read it. Every cell comes here after every edit, so the usual one is let through quickly. */
export const tidy = (text: string): string =>
  ALREADY_TIDY.test(text)
    ? text
    : text
        .normalize("NFC")
        .replace(/[\s\p{Cc}]+/gu, " ")
        .trim();

/** The same for texts that the library takes for the same. */
export const folded = (text: string): string => tidy(text).toLowerCase();

export function makeTable(heads: [header: string, role: string][], rows: string[][]): Table {
  const columns = heads.map(([header, role]) => ({ key: newKey(), header, role }));
  const cellsOf = (texts: string[]) => Object.fromEntries(columns.map(({ key }, i) => [key, texts[i] ?? ""]));
  return { columns, rows: rows.map((texts) => ({ key: newKey(), cells: cellsOf(texts) })) };
}

export const columnsOf = (table: Table, role: string): Column[] =>
  table.columns.filter((column) => column.role === role);
export const columnOf = (table: Table, role: string): Column | undefined => columnsOf(table, role)[0];
export const cellOf = (row: Row, column: Column): string => tidy(row.cells[column.key] ?? "");

/** The first that is filled in, of the cells that have this role. */
export function valueOf(table: Table, row: Row, role: string): string {
  for (const column of table.columns) {
    const text = column.role === role ? cellOf(row, column) : "";
    if (text) return text;
  }
  return "";
}

export const isBlank = (table: Table, row: Row): boolean =>
  table.columns.every((column) => !column.role || !cellOf(row, column));

export function personName(table: Table, row: Row): string {
  const first = valueOf(table, row, "first-name");
  const last = valueOf(table, row, "last-name");
  if (first && last) return `${first} ${last}`;

  return `${first} ${valueOf(table, row, "name")} ${last}`.trim() || valueOf(table, row, "id");
}

/** Each row's name. One that is blank gets the first stand-in that no other row has. */
export function namesOf(table: Table, standIn: (index: number) => string): string[] {
  const typed = table.rows.map((row) => valueOf(table, row, "name"));
  const taken = new Set(typed.map(folded));

  let next = 0;
  return typed.map((name) => {
    if (name) return name;
    while (taken.has(folded(standIn(next)))) next++;
    return standIn(next++);
  });
}

export const withCell = (table: Table, rowKey: string, columnKey: string, text: string): Table => ({
  ...table,
  rows: table.rows.map((row) => (row.key === rowKey ? { ...row, cells: { ...row.cells, [columnKey]: text } } : row)),
});

export const withColumn = (table: Table, header: string, role: string): Table => ({
  ...table,
  columns: [...table.columns, { key: newKey(), header, role }],
});

/** Sets the cells of a role, in the rows for which `text` gives one. It adds a column if there is none. */
export function withValues(table: Table, role: Role, text: (row: Row) => string | undefined): Table {
  const whole = columnOf(table, role.name) ? table : withColumn(table, role.label, role.name);
  const { key } = columnsOf(whole, role.name)[0];

  const rows = whole.rows.map((row) => {
    const value = text(row);
    return value === undefined ? row : { ...row, cells: { ...row.cells, [key]: value } };
  });
  return { ...whole, rows };
}

export const withoutValues = (table: Table, role: Role, isCleared: (row: Row) => boolean = () => true): Table =>
  columnOf(table, role.name) ? withValues(table, role, (row) => (isCleared(row) ? "" : undefined)) : table;

export const withNewRows = (table: Table, count: number): Table => ({
  ...table,
  rows: [...table.rows, ...Array.from({ length: count }, () => ({ key: newKey(), cells: {} }))],
});

/** Any other column that had the role loses it, unless the role repeats. With no role, the column is not used. */
export function withRole(table: Table, columnKey: string, role?: Role): Table {
  const columns = table.columns.map((column) => {
    if (column.key === columnKey) return { ...column, role: role?.name ?? "" };
    return role && column.role === role.name && !role.repeats ? { ...column, role: "" } : column;
  });
  return { ...table, columns };
}

export const withoutRole = (table: Table, role: string, spares: (column: Column) => boolean = () => false): Table => ({
  ...table,
  columns: table.columns.map((column) => (column.role === role && !spares(column) ? { ...column, role: "" } : column)),
});
