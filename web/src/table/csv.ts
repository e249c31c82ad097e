// Tables as the library reads them.
import { type Column, type Row, type Table, isBlank, folded, tidy } from "./table";

/** The apostrophe keeps a spreadsheet from running the text, and the library takes it off again. */
const csvCell = (text: string): string => `"${text.replace(/^(?='*[=+@]|'*-.)/, "'").replaceAll('"', '""')}"`;

export const csvText = (rows: string[][]): string => rows.map((row) => `${row.map(csvCell).join(",")}\n`).join("");

/** A column of a file. */
export interface Field {
  header: string;
  value: (row: Row) => string;
}

export const rowsText = (fields: Field[], rows: Row[]): string =>
  csvText([fields.map(({ header }) => header), ...rows.map((row) => fields.map(({ value }) => value(row)))]);

/** Lines count from 1, and the first has the headers. */
export const FIRST_ROW_LINE = 2;

/** A blank row stays as an empty line, so that a message's line tells the row. */
export function listText(fields: Field[], list: Table): string {
  const lineOf = (row: Row): string[] => (isBlank(list, row) ? [] : fields.map(({ value }) => value(row)));
  return csvText([fields.map(({ header }) => header), ...list.rows.map(lineOf)]);
}

/**
 * Headers, by key, for columns that options must name. Each is as near to the user's as can be, but differs from the
 * others and from those `reserved`, and has no mark that an option gives a meaning to.
 */
export function optionHeaders(columns: Column[], reserved: string[]): Map<string, string> {
  const bare = (header: string): string => folded(header).replace(/[^\p{L}\p{N}]/gu, "");
  const taken = new Set(reserved.map(bare));
  const headers = new Map<string, string>();

  for (const column of columns) {
    const wanted = tidy(column.header.replace(/[,;:=']/g, " ")) || "Column";
    let header = wanted;
    for (let copy = 2; taken.has(bare(header)); copy++) header = `${wanted} ${copy}`;

    taken.add(bare(header));
    headers.set(column.key, header);
  }
  return headers;
}
