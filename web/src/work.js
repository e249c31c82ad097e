// The user's work: its format, and where it starts.

/**
 * @typedef {{name: string, quantity: string, display?: string}} Entry  a colour or a piece
 * @typedef {{text: string, fileName?: string, fileData?: string}} Table  pasted text, or a dropped file in base64
 * @typedef {object} Sheet  the work under one starting point
 * @property {string[][]} cells  "" is no cell, "-" is free, and anything else is a pin or a kind of seat
 * @property {Entry[]} entries
 * @property {Table} table
 * @property {Record<string, string>} choices
 * @property {number} seed
 * @typedef {object} Work
 * @property {number} version
 * @property {string} start
 * @property {Record<string, Sheet>} sheets
 * @property {number} [copiedAt]  only in a copy, which has one sheet; milliseconds since 1970
 */

export const VERSION = 1;

/** @type {Record<string, string>} */
export const STARTS = {
  exam: "Exam hall",
  quilt: "Quilt or tile mix",
  flight: "Flight or coach",
  puzzle: "Tiling puzzle",
  contest: "Check my contest answer",
};

const FIRST_NAMES = "Ada Bram Chidi Dana Elif Farid Greta Hiro Inès Jonas Kavya Liam Mei".split(" ");
const LAST_NAMES = "Abara Berglund Castell Dunmore Eze Galván Holt Iqbal Kovač Moreau Nakai".split(" ");
const PARTIES = [[34, 33], [41, 8], [52], [44, 42, 9, 6], [29, 31, 1], [22, 23, 21], [67, 64], [30], [38, 12, 5]];

/** @type {(rows: string[], entries: string[], choices: Record<string, string>, text?: string) => Sheet} */
const sheet = (rows, entries, choices, text = "") => ({
  cells: rows.map((row) => [...row].map((mark) => (mark === "." ? "" : mark))),
  entries: entries.map((entry) => entry.split("|")).map(([name, quantity = "", display]) => ({ name, quantity, display })),
  table: { text },
  choices,
  seed: 0,
});

/** @type {(start: string) => Sheet} */
export function example(start) {
  const roster = Array.from({ length: 30 }, (_, i) => `${FIRST_NAMES[i % 13]} ${LAST_NAMES[i % 11]}\n`);
  const bookings = PARTIES.flatMap((ages, k) =>
    ages.map((age, i) => `K${k + 1},${FIRST_NAMES[(3 * k + i) % 13]} ${LAST_NAMES[k]},${age}\n`));
  switch (start) {
    case "exam":
      return sheet(Array(5).fill("----.----"), ["A", "B", "C", "D"], { apart: "diagonals" }, `name\n${roster.join("")}`);
    case "quilt":
      return sheet(Array(8).fill("-".repeat(11)),
        ["navy|18|#26335f", "gold|14|#e1ad01", "ivory||#f4eedd", "teal||#1f8a82", "madder||#b5443c"], { apart: "diagonals" });
    case "flight":
      return sheet(["--+.+--", "---.-#-", "---.---", "EEE.EEE", "---.---", "---.---", "---.---"], [], {},
        `booking,name,age\n${bookings.join("")}`);
    case "puzzle":
      return sheet([...Array(3).fill("--------"), "---..---", "---..---", ...Array(3).fill("--------")], ["pentominoes"], {});
    default:
      return sheet([], [], { problem: "tile", input: "4\n1 2\n", answer: "B.CC\nBBAC\nCAAB\nCCBB\n" });
  }
}

/** Undefined if it is damaged, or of another version. @param {string} text @returns {Work | undefined} */
export function parseWork(text) {
  try {
    const work = JSON.parse(text);
    const hasSheets = Object.values(work.sheets).every((one) => one.cells && one.entries && one.table && one.choices);
    return work.version === VERSION && work.start in STARTS && hasSheets ? work : undefined;
  } catch {
    return undefined;
  }
}
