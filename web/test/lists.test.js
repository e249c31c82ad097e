// What the page hands out holds only those columns of a list that the job uses, and still gives the same answer.
import assert from "node:assert/strict";
import { assertSameAsNative, chooseFile, downloaded, pageTest, press, runCommand, savedFiles, status, workbook } from "./browser.js";

const PRIVATE = /secret|midterm|passport/i;
const BYTE_ORDER_MARK = "\uFEFF";

const paste = (page, title, lines) => page.getByRole("textbox", { name: title, exact: true }).fill(lines.join("\n"));
const asText = (bytes) => Buffer.from(bytes).toString();

function assertHasList(files, name, lines) {
  assert.equal(asText(files[name] ?? []), `${BYTE_ORDER_MARK}${lines.join("\n")}\n`);
  for (const bytes of Object.values(files)) assert.doesNotMatch(asText(bytes), PRIVATE);
}

async function assertHandsOutOnly(page, name, lines) {
  assert.match(await status(page), /every rule is kept/);
  assertHasList(await savedFiles(page), name, lines);
  await assertSameAsNative(page);

  for (const format of ["csv", "svg"]) assert.doesNotMatch(String(await downloaded(page, format)), PRIVATE);
  await press(page, "Print");
  assert.doesNotMatch(await page.getAttribute("iframe", "srcdoc"), PRIVATE);
}

pageTest("a pasted gradebook is handed out without its grades or its title", async (page) => {
  await paste(page, "Class list", [
    "Secret marks",
    "Student\tMidterm\tID\tNotes",
    "Points Possible\tsecret 100\t\t",
    "Abara, Ada\tsecret 91\t007\tsecret",
    '=Bram "B"\tsecret 40\t008\t',
  ]);
  await assertHandsOutOnly(page, "people.csv", ["Student,ID", '"Abara, Ada",007', `"'=Bram ""B""",008`]);
});

pageTest("a workbook is handed out as CSV, with the column that keeps people apart", async (page) => {
  await chooseFile(page, "marks.xlsx", workbook([["Name", "Midterm", "Course"], ["Ada", 91, "Law"], ["Zoë", 40, "Art"]]));
  await page.getByLabel("keep apart by the column").fill("course");
  await assertHandsOutOnly(page, "people.csv", ["Name,Course", "Ada,Law", "Zoë,Art"]);
  assert.deepEqual(Object.keys(await savedFiles(page)).sort(), ["command.sh", "hall.csv", "people.csv"]);
});

pageTest("places and versions that were given stay given, and the others open", async (page) => {
  await chooseFile(page, "marks.csv", Buffer.from("name;desk;Midterm;version\nInès;R2C2;secret;\nBram;;secret;C\nMei;;secret;\n", "latin1"));
  await assertHandsOutOnly(page, "people.csv", ["name,desk,version", "Inès,R2C2,", "Bram,,C", "Mei,,"]);
});

pageTest("bookings are handed out without their other columns, in the zip and the CSV", async (page) => {
  await press(page, "Flight or coach");
  await paste(page, "Bookings", ["PNR,Passport,name,reason,age,seat", "K1,secret,Ada,secret,40,5A", "K1,secret,Mei,,7,"]);
  await assertHandsOutOnly(page, "bookings.csv", ["PNR,name,age,seat", "K1,Ada,40,5A", "K1,Mei,7,"]);
});

pageTest("a passenger who is known only by an unused column keeps a seat, and the warning stays", async (page) => {
  await press(page, "Flight or coach");
  await paste(page, "Bookings", ["name,Passport", "Ada,secret", ",secret"]);
  await assertHandsOutOnly(page, "bookings.csv", ["name,seat,reason", "Ada,,", ",,no details"]);
  assert.match(await page.textContent("#warnings"), /If a column gives ages/);
});

pageTest("a job that cannot be done is saved without its grades, and fails alike", async (page) => {
  const names = Array.from({ length: 41 }, (_, i) => `Pupil ${i}`);
  await paste(page, "Class list", ["name,Midterm", ...names.map((name) => `${name},secret`)]);
  const verdict = await status(page);

  const files = await savedFiles(page);
  assertHasList(files, "people.csv", ["name", ...names]);
  assert.equal(verdict, `It cannot be done: ${JSON.parse(runCommand(files, "json")).reason}.`);
});

pageTest("a list that cannot be read is left out, and the page says so", async (page) => {
  await paste(page, "Class list", ["Who,Midterm", "Ada,secret"]);
  assert.match(await status(page), /no column is known among Who, Midterm/);

  assert.deepEqual(Object.keys(await savedFiles(page)).sort(), ["colours.csv", "command.sh", "hall.csv"]);
  assert.match(await page.textContent("#files-note"), /left out/);
});
