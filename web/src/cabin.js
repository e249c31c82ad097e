// From a drawn cabin to the text that the library reads.
//
// In a drawing, an aisle and a missing seat are both empty cells. The text must tell them apart, because a child may
// sit across one aisle from an adult but not across two, and behind an adult only in the same block. An aisle need not
// run the whole way, so each row gets its own aisles, and a line of letters comes wherever they change.

/** @typedef {string[]} Row  a mark for each column, and "" where there is no seat */

const SEAT_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZIO";
const AISLE = ".";
const SHORTEST_AISLE_ROWS = 2;

/** @param {Row} row */
const hasSeats = (row) => row.some(Boolean);

/**
 * Is this cell in a passage: a strip of empty cells that runs along the cabin, with seats on both sides?
 * A door or a galley is none, since it opens on to the wall or on to a longer strip.
 * @type {(rows: Row[], row: number, column: number) => boolean}
 */
function isInPassage(rows, row, column) {
  if (rows[row][column]) return false;

  let first = row;
  let last = row;
  while (rows[first - 1]?.[column] === "") first--;
  while (rows[last + 1]?.[column] === "") last++;
  const strip = rows.slice(first, last + 1);

  /** @param {number} step  -1 for the left, 1 for the right */
  function meetsSeats(step) {
    for (let side = column + step; side in rows[row]; side += step) {
      if (strip.some((marks) => marks[side])) return true;
      if (rows[first - 1]?.[side] === "" || rows[last + 1]?.[side] === "") return false;
    }
    return false;
  }
  return strip.length >= SHORTEST_AISLE_ROWS && meetsSeats(-1) && meetsSeats(1);
}

/** @type {(row: Row, column: number) => boolean} */
const isBetweenSeats = (row, column) => hasSeats(row.slice(0, column)) && hasSeats(row.slice(column + 1));

/** Is it where a galley stands between twin aisles? @type {(row: Row, passages: boolean[], column: number) => boolean} */
function isInEmptyBlock(row, passages, column) {
  const left = passages.lastIndexOf(true, column);
  const right = passages.indexOf(true, column);
  return left >= 0 && left < right && !hasSeats(row.slice(left, right));
}

/** For each row, which of its columns are aisles. @param {Row[]} rows  without the cross aisles */
function findAisles(rows) {
  const passages = rows.map((marks, row) => marks.map((_, column) => isInPassage(rows, row, column)));

  return rows.map((marks, row) => {
    // A missing seat counts as part of its block, which here could reach across the next row's aisle.
    const endsAnAisle = marks.some((mark, column) => mark && (passages[row - 1]?.[column] || passages[row + 1]?.[column]));
    if (endsAnAisle) return marks.map((mark, column) => !mark && !isInEmptyBlock(marks, passages[row], column));

    if (passages[row].includes(true)) return passages[row];

    // With no other way through the row, even a short gap is an aisle.
    return marks.map((mark, column) => !mark && isBetweenSeats(marks, column));
  });
}

/** @type {(number: number, row: Row, letters: string) => string} */
function rowLine(number, row, letters) {
  /** @type {(tag: string, mark: string) => string} */
  const tagged = (tag, mark) => (row.includes(mark) ? ` ${tag}:${[...letters].filter((_, i) => row[i] === mark).join("")}` : "");
  const marks = row.map((mark) => (mark === "E" || mark === "+" ? "-" : mark || ".")).join("");
  return `${number} ${marks}${tagged("exit", "E")}${tagged("accessible", "+")}`;
}

/** A column has the same letter in every row, so no seat's name depends on the aisles. @param {Row[]} rows @param {number} width */
function letterColumns(rows, width) {
  let next = 0;
  return Array.from({ length: width }, (_, column) => (rows.some((row) => row[column]) ? SEAT_LETTERS[next++] : AISLE));
}

/** @param {Row[]} cells */
export function cabinText(cells) {
  const crossAisle = AISLE.repeat(cells[0].length);
  const seatRows = cells.filter(hasSeats);
  const letters = letterColumns(seatRows, cells[0].length);
  const layouts = findAisles(seatRows).map((aisles) => letters.map((letter, column) => (aisles[column] ? AISLE : letter)).join(""));

  // Letters come first, because the library drops cross aisles that come before any.
  const lines = [layouts[0] ?? crossAisle];
  let number = 0;
  for (const row of cells) {
    if (!hasSeats(row)) {
      lines.push(crossAisle);
      continue;
    }

    const layout = layouts[number];
    if (number > 0 && layout !== layouts[number - 1]) lines.push(layout);
    lines.push(rowLine(++number, row, layout));
  }
  return `${lines.join("\n")}\n`;
}
