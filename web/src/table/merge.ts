// A table that has just been read, and the list that the work already has.
import { type TableForm, withHeadersAsRow } from "./import";
import { type Column, type Row, type Table, cellOf, folded, personName, valueOf } from "./table";

type Identity = (table: Table, row: Row) => string;

/** The same for "Lee, Ann" as for "Ann Lee". */
const byName: Identity = (table, row) =>
  folded(personName(table, row).replaceAll(",", " ")).split(" ").sort().join(" ");
const byId: Identity = (table, row) => folded(valueOf(table, row, "id")).replace(/^0+/, "");
const byNameAndMore: Identity = (table, row) =>
  `${byName(table, row)} ${byId(table, row)} ${folded(valueOf(table, row, "booking"))}`.trim();

/** Numbers that only count the rows stand for other people in another list. Real IDs mostly keep their names. */
function areIdsLasting(table: Table, earlier: Table): boolean {
  const names = new Map(earlier.rows.map((row) => [byId(earlier, row), byName(earlier, row)]));
  const shared = table.rows.filter((row) => byId(table, row) && names.has(byId(table, row)));
  return 2 * shared.filter((row) => names.get(byId(table, row)) === byName(table, row)).length >= shared.length;
}

/** For each row that the earlier table has too, its key there. Namesakes go in order. */
function earlierKeys(table: Table, earlier: Table): Map<Row, string> {
  const keys = new Map<Row, string>();

  for (const identity of [byNameAndMore, ...(areIdsLasting(table, earlier) ? [byId] : []), byName]) {
    const matched = new Set(keys.values());
    const waiting = new Map<string, Row[]>();
    for (const row of earlier.rows) {
      const who = identity(earlier, row);
      if (who && !matched.has(row.key)) waiting.set(who, [...(waiting.get(who) ?? []), row]);
    }

    for (const row of table.rows) {
      const twin = keys.has(row) ? undefined : waiting.get(identity(table, row))?.shift();
      if (twin) keys.set(row, twin.key);
    }
  }
  return keys;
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
    cells: Object.fromEntries(columns.map((column, i) => [column.key, cells[table.columns[i].key] ?? ""])),
  }));
  return { columns, rows };
}

export const sharedRowCount = (table: Table, earlier: Table, form: TableForm): number =>
  earlierKeys(withEarlierColumns(table, earlier, form), earlier).size;

/**
 * A new edition of a list. Its rows keep their keys, and so their places, locks and pins. They also keep what was filled
 * in on the page, such as who is kept apart, under any column that the edition lacks or leaves wholly empty.
 */
export function replacing(table: Table, earlier: Table, form: TableForm): Table {
  const edition = withEarlierColumns(table, earlier, form);
  const keys = earlierKeys(edition, earlier);
  const earlierRows = new Map(earlier.rows.map((row) => [row.key, row]));
  const earlierCell = (row: Row, { key }: Column): string => earlierRows.get(keys.get(row) ?? "")?.cells[key] ?? "";

  const isLacking = ({ key, role }: Column): boolean =>
    !edition.columns.some((column) => column.key === key || column.role === role);
  const isOwn = ({ role }: Column): boolean => role !== "" && role !== "id" && !role.endsWith("name");
  const carried = earlier.columns.filter(
    (column) => isOwn(column) && isLacking(column) && edition.rows.some((row) => earlierCell(row, column)),
  );
  const columns = [...edition.columns, ...carried];
  const unfilled = columns.filter((column) => isOwn(column) && !edition.rows.some((row) => cellOf(row, column)));

  const rows = edition.rows.map((row) => ({
    key: keys.get(row) ?? row.key,
    cells: { ...row.cells, ...Object.fromEntries(unfilled.map((column) => [column.key, earlierCell(row, column)])) },
  }));
  return { columns, rows };
}

function withRowsUnder(earlier: Table, table: Table, homes: Column[]): Table {
  const rows = table.rows.map(({ key, cells }) => ({
    key,
    cells: Object.fromEntries(table.columns.map((column, i) => [homes[i].key, cells[column.key] ?? ""])),
  }));
  return { columns: [...new Set([...earlier.columns, ...homes])], rows: [...earlier.rows, ...rows] };
}

/**
 * More rows for a list. Each column goes under the one with its header or its role, or else is added. Rows with no header
 * go by position. Throws an error that says why, if they cannot.
 */
export function appending(table: Table, earlier: Table): Table {
  const homeOf = (column: Column): Column | undefined =>
    earlier.columns.find(({ header }) => folded(header) === folded(column.header)) ??
    earlier.columns.find(({ role }) => role && role === column.role);
  if (table.columns.some((column) => column.role || homeOf(column))) {
    const homes = table.columns.map((column) => homeOf(column) ?? column);
    return withRowsUnder(earlier, table, homes);
  }

  const headers = earlier.columns.map(({ header }) => header).join(", ");
  if (table.columns.length > earlier.columns.length)
    throw new Error(
      `those rows have more columns than the list; copy their headings too, or paste just these: ${headers}`,
    );
  return withRowsUnder(earlier, withHeadersAsRow(table), earlier.columns.slice(0, table.columns.length));
}
