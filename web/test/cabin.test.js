// A booking clerk's jobs.
import assert from "node:assert/strict";
import { assertAccessible, mouseDrag, pageTest, printedPages, runCommand } from "./browser.js";
import {
  cell,
  cellOf,
  choose,
  commandFiles,
  csvOf,
  expectStatus,
  field,
  heading,
  labelOf,
  labels,
  movers,
  press,
  reload,
  seating,
  setNumber,
  start,
  toneOf,
  typeList,
  useTool,
} from "./steps.js";

const BOOKINGS = ["Booking,Name,Age", "K,Mum,40", "K,Kid,5", "L,Al,30", "L,Bea,31", "M,Cy,50", "N,Di,22", "N,Ed,23"];

pageTest("a cancellation and two sales move nobody, and a change of aircraft is listed", async (page) => {
  await start(page, "New trip");
  await typeList(page, BOOKINGS);
  const before = await seating(page);

  await press(page, "Remove row 5");
  await press(page, "Paste");
  await typeList(page, ["Booking,Name,Age", "P,Flo,60", "P,Gus,61"]);
  await expectStatus(page, /^8 passengers seated.*Nobody moved/);
  await reload(page);
  const sold = await seating(page);
  assert.deepEqual(movers(before, sold), []);
  assert.match((await printedPages(page)).join(""), /Manifest by seat[^]*Flo/);

  await press(page, "Change the vehicle");
  await press(page, "Regional aircraft, 2 + 2");
  const reseated = await seating(page);
  const moved = movers(sold, reseated);
  await expectStatus(page, new RegExp(`${moved.length} passengers? moved`));
  assert.match(
    (await printedPages(page)).join(""),
    new RegExp(`Moves, in this order[^]*${moved[0]} .* ${sold[moved[0]]} +${reseated[moved[0]]}`),
  );

  const native = JSON.parse(runCommand(await commandFiles(page), "json"));
  assert.deepEqual(Object.fromEntries(native.passengers.map(({ name, seat }) => [name, seat])), reseated);
});

pageTest("a child far from the mother is red if swapped there, and amber if held there", async (page) => {
  await start(page, "New trip");
  await typeList(page, BOOKINGS.slice(0, 3));
  await cellOf(page, "Mum").click();
  const far = parseInt((await seating(page)).Mum) > 4 ? "1A" : "7A";

  await mouseDrag(cellOf(page, "Kid"), cell(page, far));
  await expectStatus(page, /^A rule is broken\. Kid .* not near an adult/);
  assert.equal(await toneOf(page), "bad");
  assert.match((await printedPages(page)).join(""), /not near an adult/);

  await press(page, "Keep this swap, and move others to suit");
  await expectStatus(page, /^2 passengers seated, with 1 warning\.(?!.*Every rule).*not near an adult/);
  assert.equal(await toneOf(page), "warning");
  await reload(page);
  assert.equal(await toneOf(page), "warning");
  assert.match((await printedPages(page)).join(""), /Manifest by seat[^]*Warnings[^]*not near an adult/);
  await assertAccessible(page);

  await press(page, "Unlock Kid");
  await expectStatus(page, /Every rule is kept\. 1 passenger moved/);
});

pageTest("a coach has a back row and numbered seats, and a cabin has classes and exits", async (page) => {
  await start(page, "New trip");
  await typeList(page, ["Name,Age,Class", "Ann,40,business", "Bo,14,", "Cy,30,economy"]);
  await expectStatus(page, /class/);

  await useTool(page, "Classes", "Class: business");
  await heading(page, "Row 1").click();
  await useTool(page, "Seats", "Exit");
  await setNumber(page, "Rows", 3);
  await heading(page, "Row 2").click();
  const { Ann, Bo } = await seating(page);
  assert.deepEqual([Ann[0], Bo[0]], ["1", "3"]);

  await field(page, "The back row runs across the aisle").check();
  const names = async () =>
    (await labels(page))
      .slice(7)
      .map((label) => label.split(":")[0])
      .join();
  assert.equal(await names(), "2A,2B,2C,Aisle,2D,2E,2F,3A,3B,3C,3D,3E,3F,3G");

  await useTool(page, "Passengers", "Lock");
  await cellOf(page, "Bo").click();
  await field(page, "Seats are numbered 1, 2, 3…").check();
  await expectStatus(page, /Every rule is kept\. Nobody moved/);
  assert.equal(await names(), "7,8,9,Aisle,10,11,12,13,14,15,16,17,18,19");
  assert.match(await labelOf(cellOf(page, "Bo")), new RegExp(`^${13 + "ABCDEFG".indexOf(Bo[1])}: Bo.*locked`));
  assert.match(await csvOf(page), new RegExp(`"Bo","14","","${(await seating(page)).Bo}"`));
});

pageTest("dates of birth are asked about with buttons, and tell who is a child", async (page) => {
  await start(page, "New trip");
  await typeList(page, ["Booking,Name,DOB", "K,Mum,3/4/1990", "K,Dad,5/6/1991"]);

  for (let question = 0; question < 2; question++) {
    await expectStatus(page, /^Something needs mending\. Bookings/);
    await page.getByRole("button", { name: /They travel today|The day comes first/ }).click();
  }
  await expectStatus(page, /^2 passengers seated/);

  await field(page, "Day of travel").fill("2030-05-20");
  await press(page, "Paste");
  await typeList(page, ["Booking,Name,DOB", "K,Kid,1/6/2022"]);
  assert.match(await labelOf(cellOf(page, "Kid")), /aged 7/);
  assert.deepEqual(await page.locator(".board .badge").allInnerTexts(), ["7 y"]);

  await choose(page, "Dates of birth are", "month first");
  assert.match(await labelOf(cellOf(page, "Kid")), /aged 8/);
});
