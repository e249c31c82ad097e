// What the first release's page stored opens whole. Each answer is compared with the command's for the files that that
// page made of the same work.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pageTest, runCommand, workbook } from "./browser.js";
import { button, commandFiles, expectStatus, field, kept, labels, press, seating, start, status } from "./steps.js";

const RELEASED = readFileSync(new URL("work-version-1.json", import.meta.url), "utf8");

function sheet(rows, { entries = [], table = { text: "" }, choices = {}, seed = 0 } = {}) {
  const cells = rows.map((row) => [...row].map((mark) => (mark === "." ? "" : mark)));
  return { cells, entries: entries.map(([name, quantity = ""]) => ({ name, quantity })), table, choices, seed };
}

const stored = (start, sheets, more) => JSON.stringify({ version: 1, start, sheets, ...more });
const native = (words, files) => JSON.parse(runCommand({ ...files, "command.sh": `gridwright ${words} "$@"` }, "json"));

async function visitWith(page, storage) {
  await page.evaluate((items) => Object.assign(localStorage, items), storage);
  await page.reload();
  await status(page);
}

async function openOld(page, name) {
  await kept(page);
  await press(page, "All work");
  await start(page.getByRole("region", { name: "From the earlier page" }), name);
}

pageTest("the released sample opens at once, and stays stored until it is deleted", async (page) => {
  await visitWith(page, { gridwright: RELEASED });
  const { grid } = native("colour map.csv --colours rose=2,moss,sky --seed 3", { "map.csv": "-,rose,\n-,-,-\n" });
  assert.deepEqual(
    (await labels(page)).map((label) => label.split(": ")[1]),
    grid.flat().map((name) => name ?? "no block"),
  );
  assert.equal(await field(page, "Colour, row 1").inputValue(), "#cc79a7");

  await kept(page);
  assert.equal(await page.evaluate(() => localStorage.gridwright), RELEASED);
  await press(page, "All work");
  page.once("dialog", (dialog) => dialog.accept());
  await button(page.getByRole("region", { name: "From the earlier page" }), "Delete Quilt or tile mix").click();
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

pageTest("every sheet and every copy opens with the answer that it had", async (page) => {
  const people = [
    ["Name", "Course"],
    ["Ann", "LAW"],
    ["Bo", "LAW"],
    ["Cy", "ART"],
    ["Di", "ART"],
  ];
  const fileData = workbook(people).toString("base64");
  const bookings = "booking,name,born\nK,Mum,3/4/1990\nK,Kid,5/6/2020\nL,Al,1/2/1980\n";
  const sheets = {
    exam: sheet(["A-.--", "--.-B"], {
      entries: [["A"], ["B", "2"], ["C"]],
      table: { text: "name\nAnn\nBo\nCy\nDi\nEd\nFay\n" },
      choices: { apart: "line=2" },
      seed: 2,
    }),
    flight: sheet(["+-.--", "E#.xE", "--.--", "-----"], {
      table: { text: bookings },
      choices: { date: "2027-01-05", "date-order": "dmy", "as-booked": "on" },
    }),
    puzzle: sheet(["----", "--.-"], {
      entries: [["L3", "1"], ["domino", "1"], [""]],
      choices: { partial: "on", "no-flip": "on", count: "on" },
    }),
    contest: sheet([], { choices: { problem: "colour", input: "2 ABAD", answer: "CDBC" } }),
  };
  const copy = sheet(["---", "---"], {
    table: { text: "", fileName: "a.xlsx", fileData },
    choices: { "group-by": "course" },
  });
  await visitWith(page, {
    gridwright: stored("exam", sheets),
    "gridwright-copy-1-2": stored("exam", { exam: copy }, { copiedAt: 1e12 }),
  });

  const placesOf = (list, place) => Object.fromEntries(list.map((one) => [one.name, one[place]]));
  const exam = native("colour hall.csv --colours A,B=2,C --people list.csv --apart line=2 --seed 2", {
    "hall.csv": "A,-,,-,-\n-,-,,-,B\n",
    "list.csv": sheets.exam.table.text,
  });
  assert.deepEqual(await seating(page), placesOf(exam.people, "place"));

  await openOld(page, "Exam hall (copy)");
  const grouped = native("colour --size 2x3 --people list.csv --group-by course", { "list.csv": people.join("\n") });
  assert.deepEqual(await seating(page), placesOf(grouped.people, "place"));

  await openOld(page, "Flight or coach");
  const flight = native("seat cabin.txt --bookings list.csv --date 2027-01-05 --date-order dmy --as-booked", {
    "cabin.txt": "AB.DE\n1 --.-- accessible:A\n2 -#.x- exit:AE\n3 --.--\nABCDE\n4 -----\n",
    "list.csv": bookings,
  });
  assert.deepEqual(await seating(page), placesOf(flight.passengers, "seat"));

  await openOld(page, "Tiling puzzle");
  const { count } = native("tile map.txt --pieces L3=1,domino=1 --partial --no-flip --count", {
    "map.txt": "----\n--.-\n",
  });
  await page.getByText(`One of ${count} tilings`).waitFor();

  await openOld(page, "Contest answer");
  await expectStatus(page, /^Right/);
});

/** Each drawing, and the lines of letters, with their aisles, that it stands for. */
const CABINS = [
  [["--.--", "-..--", "--.--"], ["AB.CD"]],
  [["--.--.--", "--....--", "--.--.--"], ["AB.CD.EF"]],
  [
    ["--.--", ".....", "--.--", "-----"],
    ["AB.DE", "ABCDE"],
  ],
  [
    ["---", "-.-", "---"],
    ["ABC", "A.C", "ABC"],
  ],
];

pageTest("a cabin's gaps become the aisles that they were read as", async (page) => {
  for (const [index, [rows, letters]] of CABINS.entries()) {
    const key = `gridwright-copy-${index}`;
    const work = stored("flight", { flight: sheet(rows, { table: { text: "name,age\nAnn,30" } }) });
    await page.evaluate(([name, text]) => localStorage.setItem(name, text), [key, work]);
    await page.goto(`${page.url().split("#")[0]}#${key}-flight`);
    await page.waitForFunction(
      (count) => document.querySelectorAll(".board .cell").length === count,
      rows.join("").length,
    );

    assert.deepEqual((await commandFiles(page))["cabin.txt"].match(/^[A-Z].*/gm), letters);
    await kept(page);
  }
});
