// Lists as people bring them, and what becomes of the columns that the job does not use.
import assert from "node:assert/strict";
import {
  assertAccessible,
  chooseFiles,
  download,
  dropFiles,
  pageTest,
  paste,
  printedPages,
  workbookOfSheets,
} from "./browser.js";
import {
  button,
  choose,
  commandFiles,
  csvOf,
  downloaded,
  dropList,
  expectStatus,
  field,
  menu,
  movers,
} from "./steps.js";
import { kept, press, pupils, reload, seating, start, status, storedText, typeList, unfold } from "./steps.js";

const SECRETS = /SECRET/;

async function assertNoSecrets(page) {
  const outputs = [
    await storedText(page),
    await csvOf(page),
    JSON.stringify(await commandFiles(page)),
    await downloaded(page, "Printout (HTML)"),
    (await download(button(page, "Save to a file"))).bytes,
    (await printedPages(page)).join(""),
  ];
  for (const output of outputs) assert.doesNotMatch(String(output), SECRETS);
}

pageTest("a workbook offers its sheets, and a homeroom is not taken for an exam room", async (page) => {
  const classOf = (names) => [["Student", "Room", "Grade"], ...names.map((name) => [name, "7B", "SECRET-grade"])];
  await start(page, "New exam");
  await dropList(
    page,
    { "year.xlsx": workbookOfSheets({ Monday: classOf(["Ann", "Bo"]), Tuesday: classOf(["Cy", "Di", "Ed"]) }) },
    "Ann",
  );
  await expectStatus(page, /^2 people seated/);
  await page.getByText("The column “Room” names none of your rooms").waitFor();
  await assertAccessible(page);

  await choose(page, "Sheet of year.xlsx", "Tuesday");
  await page.getByText("3 people seated").waitFor();
  assert.deepEqual(Object.keys(await seating(page)).sort(), ["Cy", "Di", "Ed"]);
  await assertNoSecrets(page);

  await choose(page, "Use of the column Room", "Room");
  await expectStatus(page, /Class list, row 1: there is no room '7B'/);
  await press(page, "Do not use the column “Room”");
  await expectStatus(page, /^3 people seated/);

  await choose(page, "Use of the column Room", "Note for the register");
  await field(page, "Register to sign").check();
  await expectStatus(page, /^3 people seated/);
  assert.match((await printedPages(page)).at(-1), /Register[^]*7B/);
});

pageTest("a column that is no longer used leaves storage, and the earlier answers too", async (page) => {
  await start(page, "New exam");
  await dropList(page, { "list.csv": "Name,Mark\nAnn,SECRET-1\nBo,SECRET-2\n" }, "Ann");
  await choose(page, "Use of the column Mark", "Note for the register");
  await press(page, "Another answer");
  assert.match(await storedText(page), SECRETS);

  await choose(page, "Use of the column Mark", "Not used");
  await assertNoSecrets(page);
  await reload(page);
  assert.equal(await menu(page, "Use of the column Mark").count(), 0);
});

pageTest("bookings keep what tells of needs and ages, and no passport", async (page) => {
  const rows = [
    "PNR;Passenger;Age;Age (months);Passport number;Wheelchair",
    "K;Mum;31;;SECRET-1;no",
    "K;Baby;;9;SECRET-2;no",
    "L;Gran;80;;SECRET-3;yes",
    ";;;;SECRET-4;",
  ];
  await start(page, "Example flight");
  await chooseFiles(page.locator("[type=file]"), { "pnl.csv": rows.join("\r\n") });
  await page.getByText("4 passengers seated").waitFor();

  const csv = await csvOf(page);
  assert.match(csv, /"Baby","9 months".*on the lap of Mum/);
  assert.match(csv, /"Gran","80","yes","[1-35-7][A-F]"/);
  assert.match(csv, /Passenger 4/);
  await assertNoSecrets(page);
});

pageTest("a new edition of a list moves nobody who is in both, whatever its order and encoding", async (page) => {
  const people = [...pupils(12), "Zoë Müller", "=1+1", "<img src=x>"].map((name, i) => `${name},00${i + 10}`);
  await start(page, "New exam");
  await dropList(page, { "monday.csv": `Name,Student ID\n${people.join("\n")}` }, "Pupil 001");
  const before = await seating(page);
  assert.ok(before["=1+1"] && before["<img src=x>"]);
  assert.match(await csvOf(page), /"'=1\+1"/);

  const edition = [
    "Class 7B",
    "",
    "Name\tStudent ID",
    "Newcomer\t99",
    ...people
      .slice(1)
      .reverse()
      .map((line) => line.replace(",00", "\t")),
  ];
  await dropList(page, { "tuesday.txt": Buffer.from(`\uFEFF${edition.join("\r\n")}`, "utf16le") }, "Newcomer");
  const after = await seating(page);
  assert.deepEqual(movers(before, after), []);
  assert.ok(after["Zoë Müller"] && !after["Pupil 001"]);

  await field(page, "Name, row 1").focus();
  await paste(page, "Xan\nYu\n");
  await press(page, "Add to the list");
  await page.getByText("17 people seated").waitFor();
  assert.deepEqual(movers(after, await seating(page)), []);
});

pageTest("a table with unknown headings, or with none, is mended by choosing", async (page) => {
  await start(page, "New exam");
  await typeList(page, ["Ann Lee\tblue", "Bo Ray\tred", "Cy Fox\tred"]);
  await expectStatus(page, /choose Name above the column/);

  await press(page, "The first row is a person, not headings");
  await choose(page, "Use of the column Column 1", "Name");
  assert.deepEqual(Object.keys(await seating(page)).sort(), ["Ann Lee", "Bo Ray", "Cy Fox"]);
});

pageTest("a file that is no list is refused by its name, and the list stays", async (page) => {
  await start(page, "Example exam");
  await dropFiles(page.locator(".top"), { "marks.csv": 'Name\n"Ann\nBo\n' });
  assert.match(await page.getByRole("alert").innerText(), /^marks\.csv, line 2: .*quot/);
  await expectStatus(page, /^30 people seated/);
});

pageTest("a downloaded plan comes back as a list, with everyone where they were", async (page) => {
  await start(page, "Example exam");
  await press(page, "Another answer");
  const before = await seating(page);
  const csv = await csvOf(page);

  await press(page, "Another answer");
  await dropList(page, { "plan.csv": csv }, before["Ada Abara"]);
  assert.deepEqual(await seating(page), before);
});

pageTest("rows that are pasted without headings go under the list's own", async (page) => {
  await start(page, "Example flight");
  await press(page, "Paste");
  await typeList(page, ["K20\tZed Young\t40", "K20\tTim Young\t5"]);
  await expectStatus(page, /^23 passengers seated.*Nobody moved/);
  assert.match(await csvOf(page), /"K20","Tim Young","5"/);

  await press(page, "Paste");
  await page.locator(".paste textarea").fill("K21\tUna\t30\tSECRET");
  await press(page, "Add to the list");
  await page.getByText("paste just these: Booking, Name, Age").waitFor();
});

pageTest("people keep their places and needs past new roll numbers, an empty file and a wrong one", async (page) => {
  const listOf = (names) => `Roll No,Name,Prefers\n${names.map((name, i) => `${i + 1},${name},`).join("\n")}`;
  await start(page, "New exam");
  await dropList(page, { "7a.csv": listOf(pupils(12)) }, "Pupil 001");
  await field(page, "Prefers, row 2").fill("left");
  const before = await seating(page);

  await dropFiles(page.locator(".top"), { "none.csv": "" });
  await page.getByRole("alert").getByText("none.csv").waitFor();
  assert.deepEqual(await seating(page), before);

  await dropList(page, { "7b.csv": listOf(["Una", "Vic", "Wes"]) }, "Una");
  assert.doesNotMatch(await status(page), /moved/);
  assert.equal(await field(page, "Prefers, row 2").inputValue(), "");

  await dropList(page, { "7a.csv": listOf(["Abe", ...pupils(12)]) }, "Abe");
  assert.deepEqual(movers(before, await seating(page)), []);
  assert.equal(await field(page, "Prefers, row 3").inputValue(), "left");
});

pageTest("undoing a column's retirement leaves the earlier answers whole", async (page) => {
  await start(page, "Example exam");
  await press(page, "Another answer");
  await status(page);
  await choose(page, "Use of the column Needs", "Not used");
  await kept(page);
  await press(page, "Undo");
  await reload(page);

  await unfold(page, "Earlier answers");
  await button(page, "Go back to this").last().click();
  assert.equal(await field(page, "Needs, row 4").inputValue(), "left");
});

pageTest("a fabric's count that cannot be read is mended in the table", async (page) => {
  await start(page, "New quilt");
  await dropList(page, { "stash.csv": "Fabric,Qty\nrose,about 12\nmoss,\nsky,\n" }, "rose");
  await expectStatus(page, /Fabrics, row 1: 'about 12'.*a share such as 25%/);

  await field(page, "Qty, row 1").fill("12");
  await expectStatus(page, /^48 blocks laid/);
});
