// A teacher's jobs, each from an empty start.
import assert from "node:assert/strict";
import {
  assertAccessible,
  download,
  mouseDrag,
  pageTest,
  printRequested,
  printedPages,
  runCommand,
} from "./browser.js";
import {
  button,
  cell,
  cellOf,
  choose,
  commandFiles,
  csvOf,
  downloaded,
  dropList,
  expectStatus,
  field,
} from "./steps.js";
import { heading, kept, labelOf, labels, movers, press, pupils, reload, seating, setNumber, start } from "./steps.js";
import { status, toneOf, typeList, unfold, useTool } from "./steps.js";

async function startExam(page, people, rows, columns) {
  await start(page, "New exam");
  await setNumber(page, "Rows", rows);
  await setNumber(page, "Columns", columns);
  await typeList(page, people);
  await status(page);
}

pageTest("a class is seated and printed, and on a later visit a newcomer moves nobody", async (first, { revisit }) => {
  await startExam(first, pupils(61), 7, 12);
  await useTool(first, "Desks", "No desk");
  await heading(first, "Column 4").click();
  await heading(first, "Column with no places").waitFor();
  await heading(first, "Column 8").click();
  await field(first, "Name of this work").fill("Year 9 maths");
  await field(first, "Title").fill("Winter <b>finals</b>");
  await field(first, "Register to sign").check();
  await expectStatus(first, /^61 people seated\. Every rule is kept/);

  // The aisles of 3 + 4 + 3 desks do not count.
  const names = (await labels(first)).slice(0, 12).map((label) => label.split(":")[0]);
  assert.equal(names.join(), "A1,A2,A3,No desk,A4,A5,A6,A7,No desk,A8,A9,A10");

  const printed = await seating(first);
  await press(first, "Print");
  await printRequested(first);
  const pack = (await printedPages(first)).join("");
  assert.match(pack, /Winter <b>finals<\/b>[^]*Front[^]*A10[^]*Find your desk[^]*Register/);
  assert.match(pack, new RegExp(`Pupil 007 +${printed["Pupil 007"]}\\b`));
  assert.doesNotMatch(pack, /Another answer|Moves|\bkey\b/);
  await kept(first);

  const page = await revisit(first);
  await start(page, "Year 9 maths");
  assert.deepEqual(await seating(page), printed);

  await press(page, "Add a person");
  await page.keyboard.type("Zoe Late");
  await expectStatus(page, /^62 people seated.*Nobody moved/);
  assert.deepEqual(movers(printed, await seating(page)), []);
  assert.match(await labelOf(cellOf(page, "Zoe Late")), /changed/);

  await useTool(page, "Desks", "Broken");
  await cell(page, printed["Pupil 001"]).click();
  await expectStatus(page, /1 person moved/);
  const revised = await seating(page);
  assert.deepEqual(movers(printed, revised), ["Pupil 001"]);

  const since = await page.getByRole("region", { name: "Since it was printed" }).innerText();
  assert.match(
    since,
    new RegExp(`Pupil 001 moves from ${printed["Pupil 001"]} to ${revised["Pupil 001"]}[^]*Zoe Late is new`),
  );
  await assertAccessible(page);

  // This is printed as by Ctrl+P, without the page's button.
  assert.match(
    (await printedPages(page)).at(-1),
    new RegExp(`Moves[^]*Pupil 001 +${printed["Pupil 001"]} +${revised["Pupil 001"]}`),
  );

  const native = JSON.parse(runCommand(await commandFiles(page), "json"));
  assert.deepEqual(Object.fromEntries(native.people.map(({ name, place }) => [name, place])), revised);
});

pageTest("another answer can be undone, and gone back from after a reload", async (page) => {
  await startExam(page, pupils(20), 5, 6);
  const first = await labels(page);

  await press(page, "Another answer");
  const second = await labels(page);
  assert.notDeepEqual(second, first);

  await press(page, "Undo");
  assert.deepEqual(await labels(page), first);
  await page.keyboard.press("Control+y");
  assert.deepEqual(await labels(page), second);

  await reload(page);
  assert.deepEqual(await labels(page), second);
  await unfold(page, "Earlier answers");
  await button(page, "Go back to this").last().click();
  assert.deepEqual(await labels(page), first);
  await expectStatus(page, /Every rule is kept/);
});

pageTest("the job follows the form", async (page) => {
  await startExam(page, pupils(8), 3, 4);
  const before = await seating(page);

  await field(page, "Name, row 2").fill("Respelt");
  assert.equal((await seating(page)).Respelt, before["Pupil 002"]);
  await field(page, "Name, row 2").fill("");
  await expectStatus(page, /^7 people seated/);
  assert.doesNotMatch(await csvOf(page), /Respelt|Pupil 002/);

  await press(page, "Add a version");
  assert.equal(await field(page, "Version, row 5").getAttribute("placeholder"), "E");
  assert.match((await labels(page)).join(), /version E/);

  await field(page, "Copies, row 2").fill("many");
  await expectStatus(page, /Versions, row 2: .*'many'/);
});

pageTest("a smaller room keeps its drawing, and new rows have only its aisles", async (page) => {
  await startExam(page, pupils(4), 4, 5);
  await useTool(page, "Desks", "No desk");
  await heading(page, "Column 3").click();
  await useTool(page, "Desks", "Broken");
  await cell(page, "D1").click();

  await setNumber(page, "Rows", 2);
  await setNumber(page, "Rows", 6);
  const now = await labels(page);
  assert.deepEqual(
    now.filter((label) => label.includes("broken")),
    ["D1: broken"],
  );
  assert.equal(now.filter((label) => label === "No desk").length, 6);
});

pageTest("a swap that breaks a rule is marked at once, can be printed, and can be made good", async (page) => {
  await startExam(page, ["Ann", "Bo", "Cy", "Di"], 1, 6);
  for (const row of [4, 3]) await press(page.getByRole("table", { name: "Versions" }), `Remove row ${row}`);

  // Whoever has the same version as another is put on an empty desk beside them.
  const desks = await labels(page);
  const versionAt = (index) => /version (.)/.exec(desks[index] ?? "")?.[1];
  const twinOf = (from, to) => [to - 1, to + 1].find((side) => side !== from && versionAt(side) === versionAt(from));
  const moves = desks.flatMap((_, from) => desks.map((_, to) => [from, to]));
  const [from, to] = moves.find(([a, b]) => versionAt(a) && !versionAt(b) && twinOf(a, b) !== undefined);
  const name = /: (\w+)/.exec(desks[from])[1];

  await mouseDrag(cell(page, `A${from + 1}`), cell(page, `A${to + 1}`));
  await expectStatus(page, /^A rule is broken\..*share a side/);
  assert.match(await labelOf(cell(page, `A${to + 1}`)), new RegExp(`${name}.*breaks a rule`));
  assert.match((await printedPages(page)).join(""), new RegExp(`Find your desk[^]*${name} +A${to + 1}`));
  await assertAccessible(page);

  await press(page, "Keep this swap, and move others to suit");
  await expectStatus(page, /Every rule is kept/);
  await press(page, "Another answer");
  assert.equal((await seating(page))[name], `A${to + 1}`);

  await cellOf(page, name).click();
  assert.doesNotMatch(await labelOf(cellOf(page, name)), /locked/);
});

pageTest("advice is in a teacher's words, and its buttons work", async (page) => {
  await startExam(page, pupils(16), 4, 4);
  for (const row of [4, 3]) await press(page.getByRole("table", { name: "Versions" }), `Remove row ${row}`);
  await choose(page, "Neighbours are people", "side by side or corner to corner");
  await expectStatus(page, /^It cannot be done\..*no two alike side by side or corner to corner/);
  assert.ok(await button(page, "Print").isDisabled());
  assert.match((await printedPages(page)).join(""), /no finished plan/);

  for (const advice of ["Use 4 versions", "Ease the rule to “no two alike side by side”"]) {
    await press(page, advice);
    await expectStatus(page, /^16 people seated\. Every rule is kept/);
    await press(page, "Undo");
  }

  await press(page, "Get as close as can be");
  await expectStatus(page, /This is the closest/);
  assert.equal(Object.keys(await seating(page)).length, 16);
  await press(page, "Use 4 versions");

  await press(page, "Add a person");
  await page.keyboard.type("Late");
  await expectStatus(page, /It cannot be done/);
  await press(page.getByRole("group", { name: "What to do" }), "Add a room");
  assert.match((await seating(page)).Late, /^Room 2/);

  await press(page, "Add a column");
  await press(page, "Needs");
  await field(page, "Needs, row 17").fill("Extra time");
  await expectStatus(page, /Late needs a place tagged Extra time/);
  await press(page, "Choose desks to tag “Extra time”");
  await cell(page, "E6").click();
  assert.equal((await seating(page)).Late, "Room 2, E6");
});

pageTest(
  "an exam day has courses, a reserved room, named desks, people kept apart and the whole pack",
  async (page) => {
    const rows = pupils(24).map((name, i) => `${name},${["LAW", "ECON", "MATH"][i % 3]},${i < 2 ? "Annex" : ""}`);
    await start(page, "New exam");
    await setNumber(page, "Columns", 8);
    await field(page, "Room name").fill("Hall");
    await press(page, "Add a room");
    await field(page.getByRole("group", { name: "Room 2" }), "Room name").fill("Annex");
    const annex = page.getByRole("group", { name: "Annex" });
    await field(annex, "Reserved").check();
    await choose(annex, "Front", "At the bottom");

    await dropList(page, { "day.csv": `Student,Course,Room\n${rows.join("\n")}` }, "Pupil 001");
    await choose(page, "Neighbours must differ in", "The column “Course”");
    await expectStatus(page, /^24 people seated\. Every rule/);
    const inAnnex = Object.entries(await seating(page)).filter(([, place]) => place.startsWith("Annex"));
    assert.deepEqual(inAnnex.map(([name]) => name).sort(), ["Pupil 001", "Pupil 002"]);

    await useTool(page, "Desks", "Rename");
    await cellOf(page, "Pupil 001").click();
    await page.keyboard.type("window\n");
    await page.getByText("needs a digit").waitFor();
    await page.locator("dialog input").fill("PC-7");
    await press(page, "OK");
    await cell(page, "PC-7").waitFor();
    assert.equal((await seating(page))["Pupil 001"], "Annex (reserved), PC-7");

    const positionOf = async (name) => (await cellOf(page, name).getAttribute("data-at")).split(",").map(Number);
    const pair = Object.keys(await seating(page)).slice(0, 2);
    await useTool(page, "People", "Keep apart");
    for (const name of pair) await cellOf(page, name).click();
    await expectStatus(page, /Every rule is kept\. \d (person|people) moved/);
    const [one, other] = await Promise.all(pair.map(positionOf));
    assert.ok(Math.max(Math.abs(one[1] - other[1]), Math.abs(one[2] - other[2])) > 2);

    for (const part of ["Register to sign", "Cards for the desks", "Summary, for the office"])
      await field(page, part).check();
    assert.equal(await toneOf(page), "good");
    const pack = (await printedPages(page)).join("");
    assert.match(
      pack,
      /Hall · Chart[^]*Hall · Register[^]*Annex · Chart[^]*PC-7[^]*Front[^]*Annex · Find your desk[^]*Summary/,
    );
    assert.doesNotMatch(pack, /pair 1/);

    assert.match(String(await downloaded(page, "Picture (SVG)")), /^<svg|<\?xml/);
    assert.equal(String((await downloaded(page, "Picture (PNG)")).subarray(1, 4)), "PNG");
    assert.equal((await download(button(page, "Save to a file"))).name, "My exam.gridwright.json");
  },
);

pageTest("desks that are renamed after printing are told of, and no printout names a pair", async (page) => {
  await startExam(page, ["Ann", "Bo"], 2, 8);
  await printedPages(page);
  await choose(page, "Front", "At the bottom");
  await expectStatus(page, /Nobody moved; 2 people's desks have another name/);

  await useTool(page, "People", "Keep apart");
  for (const name of ["Ann", "Bo"]) await cellOf(page, name).click();
  const { Ann } = await seating(page);
  await press(page, "Lock");
  await mouseDrag(cellOf(page, "Bo"), cell(page, (Ann[0] === "A" ? "B" : "A") + Ann[1]));
  await expectStatus(page, /^A rule is broken.*apart/);

  const pack = (await printedPages(page)).join("");
  assert.match(pack, /Find your desk/);
  assert.doesNotMatch(pack, /apart|pair/);
});
