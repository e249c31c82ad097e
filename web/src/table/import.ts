// From a table that the library has read to one that the page keeps.
import type { ListedTable, TableKind } from "../engine/engine";
import { newKey } from "../work/keys";
import {
  MOST_TABLE_COLUMNS,
  MOST_TABLE_ROWS,
  type Role,
  type Row,
  type Table,
  columnOf,
  isBlank,
  makeTable,
  withColumn,
  withValues,
} from "./table";

/** What a kind of table is called, and what its columns may mean. */
export interface TableForm {
  kind: TableKind;
  title: string;
  /** What a row is: "person". */
  noun: string;
  roles: Role[];
  /** Every table of this form has these columns, so the user has no say over them. */
  fixedRoles?: string[];
  /** The name of a row that has none. Without this, such a row is passed over. */
  standIn?: (index: number) => string;
}

export const AGE_UNITS = [
  { name: "month", inYear: 12 },
  { name: "week", inYear: 52 },
  { name: "day", inYear: 365 },
];

/** The header's unit goes into each cell, where it holds whatever becomes of the header. */
function withUnit(text: string, inYear: number): string {
  const unit = AGE_UNITS.find((one) => one.inYear === inYear);
  return unit && /^[\d.,]+$/.test(text) ? `${text} ${unit.name}s` : text;
}

/** Fabrics with no known header have their names first. Unless a number follows the first name, that row is a header. */
function withStockRoles(listed: ListedTable): ListedTable {
  const { columns = [], rows = [] } = listed;
  if (columns.length === 0 || columns.some(({ role }) => role)) return listed;

  const headers = columns.map(({ header }) => header);
  const isQuantity = (text = ""): boolean => /^(\.\.)?\d/.test(text);
  const hasHeader = columns.length > 1 && !isQuantity(headers[1]);
  const body = hasHeader ? rows : [headers, ...rows];
  const hasCounts = body.some((row) => isQuantity(row[1]));

  const column = (header: string, role = "") => ({ header, role, unit: 0 });
  const others = headers.slice(hasCounts ? 2 : 1).map((header) => column(hasHeader ? header : ""));
  return {
    ...listed,
    columns: [column("Colour", "display"), column("Name", "name"), column("How many", "count"), ...others],
    rows: body.map(([name, ...rest]) => ["", name, ...(hasCounts ? [] : [""]), ...rest]),
  };
}

/** Throws an error that says why, if the table is too large. */
export function tableOf(listed: ListedTable, form: TableForm): Table {
  const { columns = [], rows = [] } = form.kind === "stock" ? withStockRoles(listed) : listed;
  if (rows.length > MOST_TABLE_ROWS || columns.length > MOST_TABLE_COLUMNS)
    throw new Error(`the page takes up to ${MOST_TABLE_ROWS} rows and ${MOST_TABLE_COLUMNS} columns; split the list`);

  // The library calls a column with no header by its role, or by its number.
  function headOf({ header, role }: { header: string; role: string }, index: number): [string, string] {
    const offered = form.roles.find(({ name }) => name === role);
    const isUnnamed = /^(column \d+)?$/.test(header);
    if (!offered) return [isUnnamed ? `Column ${index + 1}` : header, ""];
    return [isUnnamed || header === role ? offered.label : header, role];
  }

  const table = makeTable(
    columns.map(headOf),
    rows.map((texts) => texts.map((text, i) => withUnit(text.replaceAll("\n", " "), columns[i].unit))),
  );

  const lacking = form.roles.filter(({ name }) => form.fixedRoles?.includes(name) && !columnOf(table, name));
  if (lacking.length > 0) return lacking.reduce((whole, { label, name }) => withColumn(whole, label, name), table);

  // A row of bookings is a passenger even if all that it says is in columns that are not used.
  const hasBlankPassenger = form.kind === "bookings" && table.rows.some((row) => isBlank(table, row));
  if (!hasBlankPassenger || columns.every(({ role }) => !role)) return table;
  const standIn = (row: Row) => (isBlank(table, row) ? `Passenger ${table.rows.indexOf(row) + 1}` : undefined);
  return withValues(table, { name: "name", label: "Name" }, standIn);
}

/** For a table that had no header: what was taken for one becomes its first row. */
export function withHeadersAsRow({ columns, rows }: Table): Table {
  const cells = Object.fromEntries(columns.map(({ key, header }) => [key, header]));
  return {
    columns: columns.map((column, i) => ({ ...column, header: `Column ${i + 1}` })),
    rows: [{ key: newKey(), cells }, ...rows],
  };
}
