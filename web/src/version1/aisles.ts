// Version 1 drew an aisle and a missing seat alike, as an empty cell. This tells them apart as its page did, because a
// child may sit across one aisle from an adult but not across two, and behind an adult only in the same block.

/** A mark for each column, and "" where there is no seat. */
type Row = string[];

const SHORTEST_AISLE_ROWS = 2;

export const hasSeats = (row: Row): boolean => row.some(Boolean);

/**
 * Is this cell in a passage: a strip of empty cells that runs along the cabin, with seats on both sides?
 * A door or a galley is none, since it opens on to the wall or on to a longer strip.
 */
function isInPassage(rows: Row[], row: number, column: number): boolean {
  if (rows[row][column]) return false;

  let first = row;
  let last = row;
  while (rows[first - 1]?.[column] === "") first--;
  while (rows[last + 1]?.[column] === "") last++;
  const strip = rows.slice(first, last + 1);

  /** `step` is -1 for the left, and 1 for the right. */
  function meetsSeats(step: number): boolean {
    for (let side = column + step; side in rows[row]; side += step) {
      if (strip.some((marks) => marks[side])) return true;
      if (rows[first - 1]?.[side] === "" || rows[last + 1]?.[side] === "") return false;
    }
    return false;
  }
  return strip.length >= SHORTEST_AISLE_ROWS && meetsSeats(-1) && meetsSeats(1);
}

const isBetweenSeats = (row: Row, column: number): boolean =>
  hasSeats(row.slice(0, column)) && hasSeats(row.slice(column + 1));

/** Is it where a galley stands between twin aisles? */
function isInEmptyBlock(row: Row, passages: boolean[], column: number): boolean {
  const left = passages.lastIndexOf(true, column);
  const right = passages.indexOf(true, column);
  return left >= 0 && left < right && !hasSeats(row.slice(left, right));
}

/** For each row, which of its columns are aisles. `rows` has no cross aisles. */
export function findAisles(rows: Row[]): boolean[][] {
  const passages = rows.map((marks, row) => marks.map((_, column) => isInPassage(rows, row, column)));

  return rows.map((marks, row) => {
    // A missing seat counts as part of its block, which here could reach across the next row's aisle.
    const endsAnAisle = marks.some(
      (mark, column) => mark && (passages[row - 1]?.[column] || passages[row + 1]?.[column]),
    );
    if (endsAnAisle) return marks.map((mark, column) => !mark && !isInEmptyBlock(marks, passages[row], column));

    if (passages[row].includes(true)) return passages[row];

    // With no other way through the row, even a short gap is an aisle.
    return marks.map((mark, column) => !mark && isBetweenSeats(marks, column));
  });
}
