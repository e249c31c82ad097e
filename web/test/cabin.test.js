// Seats seeded lists of families in drawn cabins, and judges the child rule from each cabin's plan.
//
// A plan has "|" for an aisle and "." for a missing seat. The page is shown neither: to it, both are empty cells.
import assert from "node:assert/strict";
import { assertSameAsNative, cell, pageTest, press, status } from "./browser.js";

const LISTS = Number(process.env.LISTS ?? 20);
const CHILD_UNDER = 12;
const MOST_CHILDREN = 4;

const times = (count, row) => Array(count).fill(row);
const PLANS = {
  "a coach with a full back row": [...times(6, "--|--"), "-----"],
  "a coach with a full front row": ["-----", ...times(6, "--|--")],
  "a coach with a door, and a toilet beside its back row": [...times(2, "--|--"), ...times(2, "--|.."), "--|--", "---||"],
  "a coach with missing seats and a cross aisle": ["-.|--", "--|.-", "|||||", "--|--", ".-|--", "--|--", "-----"],
  "twin aisles with a galley and a full back row": ["--|--|--", ...times(2, "--|..|--"), "--|--|--", "--------"],
  "twin aisles that give way to one": [...times(3, "-|---|-"), ...times(3, "---|---")],
  "a second aisle that changes sides": [...times(2, "-|-|---"), ...times(2, "---|-|-")],
};

/** Xorshift: whole numbers below a bound. */
function randomFrom(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  return (bound) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % bound;
  };
}

/** Families that nearly fill the cabin, so that not every child can sit beside an adult. */
function families(seed, seatCount) {
  const below = randomFrom(seed);
  const wanted = seatCount - below(3);
  const people = [];
  for (let booking = 1; people.length < wanted; booking++) {
    const ages = [...times(1 + below(2), 40), ...times(below(MOST_CHILDREN + 1), 7)];
    people.push(...ages.map((age, i) => ({ booking: `K${booking}`, name: `P${booking}x${i}`, age })));
  }
  return people.slice(0, wanted);
}

/** Rule 3 of docs/seat.md. Blocks of neighbouring rows are the same if they share a column. */
function areNear(plan, one, other) {
  const [a, b] = [one, other].map(({ row, column }) => {
    const blocks = [...plan[row].matchAll(/[^|]+/g)].map((block) => ({ first: block.index, last: block.index + block[0].length - 1 }));
    const index = blocks.findIndex(({ last }) => column <= last);
    return { index, ...blocks[index] };
  });
  if (one.row === other.row) return Math.abs(a.index - b.index) <= 1;
  return Math.abs(one.row - other.row) === 1 && a.first <= b.last && b.first <= a.last;
}

/** Where on the plan each name sits, from the answer as text. */
function placesIn(text, plan) {
  const seatRows = [...plan.keys()].filter((row) => plan[row].includes("-"));
  const lettersOfRow = new Map();
  const places = new Map();
  let letters = "";
  for (const line of text.split("\n")) {
    letters = /^ +([A-Z.]*[A-Z][A-Z.]*)$/.exec(line)?.[1] ?? letters;
    const row = /^ *(\d+) /.exec(line);
    if (row) lettersOfRow.set(row[1], letters);

    const [, number, letter, name] = /^(\d+)([A-Z]) +(\S+)/.exec(line) ?? [];
    if (name) places.set(name, { row: seatRows[number - 1], column: lettersOfRow.get(number).indexOf(letter) });
  }
  return places;
}

async function draw(page, plan) {
  await press(page, "Flight or coach");
  // Through a single cell, so that nothing of the example is left.
  for (const [side, size] of [["Rows", 1], ["Columns", 1], ["Rows", plan.length], ["Columns", plan[0].length]]) {
    await page.getByLabel(side, { exact: true }).fill(String(size));
    await page.keyboard.press("Tab");
  }
  for (const [row, marks] of plan.entries()) {
    for (const [column, mark] of [...marks].entries()) if (mark !== "-") await cell(page, row + 1, column + 1).click();
  }
}

async function book(page, lines) {
  await page.getByRole("textbox", { name: "Bookings", exact: true }).fill(lines.join("\n"));
  return status(page);
}

for (const [title, plan] of Object.entries(PLANS)) {
  pageTest(`every child sits near an adult in ${title}`, async (page) => {
    await draw(page, plan);
    const seatCount = plan.join("").replace(/[^-]/g, "").length;

    const brokenSeeds = [];
    let seated = 0;
    for (let seed = 1; seed <= LISTS; seed++) {
      const people = families(seed, seatCount);
      const verdict = await book(page, ["booking,name,age", ...people.map(({ booking, name, age }) => `${booking},${name},${age}`)]);
      if (verdict.startsWith("It cannot be done")) continue;
      assert.match(verdict, /every rule is kept/);
      seated++;

      const places = placesIn(await page.textContent("#text"), plan);
      const hasAdultNear = (child) => people.some((adult) =>
        adult.age >= CHILD_UNDER && adult.booking === child.booking && areNear(plan, places.get(adult.name), places.get(child.name)));
      if (!people.filter(({ age }) => age < CHILD_UNDER).every(hasAdultNear)) brokenSeeds.push(seed);
    }

    assert.equal(brokenSeeds.length, 0, `${brokenSeeds.length} of ${seated} seatings break the rule, with seeds ${brokenSeeds}`);
    assert.ok(seated >= LISTS / 2, `only ${seated} of ${LISTS} lists were seated`);
  });
}

pageTest("one missing seat makes no aisle, and a full row renames no seat", async (page) => {
  await draw(page, ["---|---", "-.-|---", "---|---", "-------"]);
  await book(page, ["name,seat", "Ada,1E"]);
  assert.match(await page.textContent("#text"), /^ +ABC\.EFG\n 1 +---\.o--\n 2 .*\n 3 .*\n +ABCDEFG\n 4 /);
  await assertSameAsNative(page);
});

pageTest("a fault is marked on its own seat, however the layout changes ahead of it", async (page) => {
  await draw(page, ["|||||||", ...PLANS["a second aisle that changes sides"]]);
  assert.match(await book(page, ["name,seat", "Ada,3A", "Bram,3A"]), /3A is also held/);
  assert.match(await page.locator(".fault").getAttribute("aria-label"), /^Row 4, column 1:/);
});
