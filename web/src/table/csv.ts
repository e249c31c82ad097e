// Tables as the library reads them.
import { type Column, folded, tidy } from "./table";

/** The apostrophe keeps a spreadsheet from running the text, and the library takes it off again. */
const csvCell = (text: string): string => `"${text.replace(/^(?='*[=+@]|'*-.)/, "'").replaceAll('"', '""')}"`;

export const csvText = (rows: string[][]): string => rows.map((row) => `${row.map(csvCell).join(",")}\n`).join("");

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
