// From the work on the page to files and options, just as the command line would take them.
import { cabinText } from "./cabin.js";

/**
 * @typedef {object} JobFile
 * @property {string} role  "check" is an answer to judge
 * @property {string} name
 * @property {Uint8Array} bytes
 * @property {boolean} [isList]  a list of people as the user gave it, which must never be handed out
 * @typedef {object} Job
 * @property {string} command
 * @property {string[][]} options
 * @property {JobFile[]} files
 * @typedef {import("./work.js").Sheet} Sheet
 */

/** @type {(role: string, name: string, text: string) => JobFile} */
const textFile = (role, name, text) => ({ role, name, bytes: new TextEncoder().encode(text) });

/** The apostrophe keeps a spreadsheet from running the text, and the library takes it off again. @param {string} text */
const csvCell = (text) => `"${text.replace(/^(?='*[=+@]|'*-.)/, "'").replaceAll('"', '""')}"`;

/** @param {string[][]} rows */
const csv = (rows) => rows.map((row) => `${row.map(csvCell).join(",")}\n`).join("");

/** @type {(role: string, table: import("./work.js").Table) => JobFile[]} */
function tableFiles(role, table) {
  if (table.fileData === undefined) return table.text.trim() ? [{ ...textFile(role, `${role}.csv`, table.text), isList: true }] : [];
  const bytes = Uint8Array.from(atob(table.fileData), (byte) => byte.charCodeAt(0));
  return [{ role, name: role + (/\.(xlsx?|ods|tsv|txt)$/i.exec(table.fileName ?? "")?.[0] ?? ".csv"), bytes, isList: true }];
}

/** Each choice that was made is the option of the same name. @type {(sheet: Sheet, names: string[]) => string[][]} */
const chosen = (sheet, names) => names
  .filter((name) => sheet.choices[name])
  .map((name) => (sheet.choices[name] === "on" ? [name] : [name, sheet.choices[name]]));

/** @type {(start: string, sheet: Sheet) => Job} */
export function jobFor(start, sheet) {
  const { cells, choices } = sheet;
  const entries = sheet.entries.filter((entry) => entry.name.trim());
  const seed = sheet.seed ? [["seed", String(sheet.seed)]] : [];
  if (start === "contest") {
    const answer = choices.answer.trim() ? [textFile("check", "answer.txt", choices.answer)] : [];
    return { command: choices.problem, options: [], files: [textFile("map", "input.txt", choices.input), ...answer] };
  }
  if (start === "flight") {
    const files = [textFile("map", "cabin.txt", cabinText(cells)), ...tableFiles("bookings", sheet.table)];
    const options = [...chosen(sheet, ["date", "date-order", "as-booked", "best-effort"]), ...seed];
    return { command: "seat", options, files };
  }
  if (start === "puzzle") {
    const pieces = entries.map(({ name, quantity }) => (quantity ? `${name}=${quantity}` : name)).join(",");
    const region = textFile("map", "region.txt", cells.map((row) => `${row.map((mark) => mark || ".").join("")}\n`).join(""));
    const options = [["pieces", pieces], ...chosen(sheet, ["no-flip", "no-rotate", "partial", "count"]), ...seed];
    return { command: "tile", options, files: [region] };
  }
  const stock = csv([["name", "count", "display"], ...entries.map((entry) => [entry.name, entry.quantity, entry.display ?? ""])]);
  const files = [
    textFile("map", start === "exam" ? "hall.csv" : "layout.csv", csv(cells)),
    ...(choices["group-by"] ? [] : [textFile("stock", "colours.csv", stock)]),
    ...tableFiles("people", sheet.table),
  ];
  const groups = choices["group-by"] ? [["group-by", choices["group-by"]]] : [];
  return { command: "colour", options: [...chosen(sheet, ["apart", "best-effort"]), ...groups, ...seed], files };
}

/** @param {string} word */
const quoted = (word) => (/^[\w=.,-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** A list is saved as CSV, however it came. @param {JobFile} file */
export const savedName = (file) => (file.isList ? `${file.role}.csv` : file.name);

/** @param {Job} job */
export function commandLine(job) {
  const files = job.files.flatMap((file) => (file.role === "map" ? [file.name] : [`--${file.role}`, savedName(file)]));
  return ["gridwright", job.command, ...files, ...job.options.map((option) => `--${option.join("=")}`)].map(quoted).join(" ");
}
