// From a table that the library has read to one that the page keeps.
import type { ListedTable, TableKind } from "../engine/engine";
import { newKey } from "../work/keys";
import { type Role, type Row, type Table, folded, isBlank, makeTable, personName, valueOf, withValues } from "./table";
import { MOST_TABLE_COLUMNS, MOST_TABLE_ROWS } from "./table";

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

const AGE_UNITS: Record<number, string> = { 12: "months", 52: "weeks", 365: "days" };

/** The header's unit goes into each cell, where it holds whatever becomes of the header. */
const withUnit = (text: string, unit: number): string =>
  unit in AGE_UNITS && /^[\d.,]+$/.test(text) ? `${text} ${AGE_UNITS[unit]}` : text;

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

/** A column keeps the role that the user gave to the earlier one with its header, and its key. */
function withEarlierColumns(table: Table, earlier: Table, form: TableForm): Table {
  const unmatched = new Map(earlier.columns.map((column) => [folded(column.header), column]));
  const twins = table.columns.map(({ header }) => {
    const twin = unmatched.get(folded(header));
    unmatched.delete(folded(header));
    return twin;
  });

  const isTaken = (role: string): boolean =>
    !form.roles.find(({ name }) => name === role)?.repeats && twins.some((twin) => twin?.role === role);
  const columns = table.columns.map((column, i) => {
    const twin = twins[i];
    if (twin) return { ...column, key: twin.key, role: twin.role };
    return isTaken(column.role) ? { ...column, role: "" } : column;
  });

  const rows = table.rows.map(({ key, cells }) => ({
    key,
    cells: Object.fromEntries(columns.map((column, i) => [column.key, cells[table.columns[i].key]])),
  }));
  return { columns, rows };
}

/** The ways to tell that two rows are the same one, the surest first. */
const IDENTITIES: ((table: Table, row: Row) => string)[] = [
  (table, row) => valueOf(table, row, "id").replace(/^0+/, ""),
  (table, row) => `${valueOf(table, row, "booking")}\n${personName(table, row)}`.trim(),
  (table, row) => personName(table, row),
];

/** Rows that the earlier table had keep their keys, and so their places, locks and pins. Namesakes go in order. */
export function withEarlierRows(table: Table, earlier: Table): Table {
  const keys = new Map<Row, string>();
  const matched = new Set<string>();

  for (const identity of IDENTITIES) {
    const waiting = new Map<string, Row[]>();
    for (const row of earlier.rows.filter(({ key }) => !matched.has(key))) {
      const who = folded(identity(earlier, row));
      if (who) waiting.set(who, [...(waiting.get(who) ?? []), row]);
    }

    for (const row of table.rows) {
      const twin = keys.has(row) ? undefined : waiting.get(folded(identity(table, row)))?.shift();
      if (!twin) continue;
      keys.set(row, twin.key);
      matched.add(twin.key);
    }
  }
  return { ...table, rows: table.rows.map((row) => ({ ...row, key: keys.get(row) ?? row.key })) };
}

/** A new edition of a list. Columns that were made on the page, such as who is kept apart, stay with their people. */
export function replacing(table: Table, earlier: Table, form: TableForm): Table {
  const renewed = withEarlierRows(withEarlierColumns(table, earlier, form), earlier);
  const earlierRows = new Map(earlier.rows.map((row) => [row.key, row]));
  const earlierCell = (row: Row, key: string): string => earlierRows.get(row.key)?.cells[key] ?? "";

  const isNaming = (role: string): boolean => role.endsWith("name") || role === "id";
  const carried = earlier.columns.filter(
    ({ key, role }) =>
      role &&
      !isNaming(role) &&
      !renewed.columns.some((column) => column.key === key || column.role === role) &&
      renewed.rows.some((row) => earlierCell(row, key)),
  );

  // So do the colours that were picked for fabrics, unless the list gives others.
  const kept = [...carried, ...renewed.columns.filter(({ role }) => role === "display")];
  const rows = renewed.rows.map((row) => ({
    ...row,
    cells: {
      ...row.cells,
      ...Object.fromEntries(kept.map(({ key }) => [key, row.cells[key] || earlierCell(row, key)])),
    },
  }));
  return { columns: [...renewed.columns, ...carried], rows };
}

/** More rows for a list. Each column goes under the one with its header or its role, or else is added. */
export function appending(table: Table, earlier: Table): Table {
  const columns = [...earlier.columns];
  const homes = table.columns.map((column) => {
    const home =
      earlier.columns.find(({ header }) => folded(header) === folded(column.header)) ??
      earlier.columns.find(({ role }) => role && role === column.role);
    if (!home) columns.push(column);
    return home ?? column;
  });

  const rows = table.rows.map(({ key, cells }) => ({
    key,
    cells: Object.fromEntries(table.columns.map((column, i) => [homes[i].key, cells[column.key]])),
  }));
  return { columns, rows: [...earlier.rows, ...rows] };
}
