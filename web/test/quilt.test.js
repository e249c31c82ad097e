// A quilter's jobs, each from an empty start.
import assert from "node:assert/strict";
import { assertAccessible, mouseDrag, pageTest, printedPages, runCommand } from "./browser.js";
import { cell, choose, commandFiles, dropList, expectStatus, field, kept, labelOf, labels, press } from "./steps.js";
import { setNumber, start, typeList, unfold, useTool } from "./steps.js";

const block = (page, row, column) => cell(page, `Row ${row}, column ${column}`);

async function layout(page, columns) {
  const names = (await labels(page)).map((label) => label.split(": ")[1]);
  return Array.from({ length: names.length / columns }, (_, row) => names.slice(row * columns, (row + 1) * columns));
}

pageTest("a quilt is laid, pinned, swapped and printed over two visits", async (first, { revisit }) => {
  await start(first, "New quilt");
  await setNumber(first, "Columns", 10);
  await typeList(first, ["Red", "Navy", "Gold", "Sage", "Ivory"]);
  await expectStatus(first, /^80 blocks laid\. Every rule is kept/);
  assert.equal(await field(first, "Colour, row 2").inputValue(), "#000080");

  await useTool(first, "Fabrics", "Red");
  await block(first, 1, 1).click();
  await expectStatus(first, /^80 blocks laid/);
  await press(first, "Add a fabric");
  await first.keyboard.type("Red check");
  await expectStatus(first, /^80 blocks laid/);
  assert.match(await labelOf(block(first, 1, 1)), /: Red, locked/);

  const before = await layout(first, 10);
  await kept(first);
  const page = await revisit(first);
  await start(page, "My quilt");
  assert.deepEqual(await layout(page, 10), before);

  // The block to the right of a twin's neighbour is dragged on to that neighbour.
  const twin = before[7].findIndex((name, column) => column > 2 && name === "Red");
  const source = twin >= 0 ? [8, twin + 1] : [7, before[6].lastIndexOf("Red") + 1];
  await mouseDrag(block(page, ...source), block(page, 1, 2));
  await expectStatus(page, /^A rule is broken/);
  assert.match(await labelOf(block(page, 1, 2)), /Red.*breaks a rule/);
  await assertAccessible(page);

  await press(page, "Mend it, moving as few as can be");
  await expectStatus(page, /Every rule is kept\. [2-4] blocks changed/);
  const mended = await layout(page, 10);
  assert.match((await printedPages(page)).join(""), new RegExp(`Row 1\\s[^]*?${mended[0].slice(0, 5).join(".*")}`));
  assert.deepEqual(JSON.parse(runCommand(await commandFiles(page), "json")).grid, mended);
});

pageTest("a quick drag draws every cell that it crosses, and is undone at one go", async (page) => {
  await start(page, "Example quilt");
  await useTool(page, "Shape", "No block");
  await mouseDrag(block(page, 2, 2), block(page, 2, 9));
  await expectStatus(page, /^80 blocks laid/);

  await page.keyboard.press("Control+z");
  await expectStatus(page, /^88 blocks laid/);
});

pageTest("a dropped stock has attributes and runs, as bricks or as hexagons", async (page) => {
  const stock = ["Tile,Share (%),Tone,Price", "chalk,25,light,9", "sand,25,light,9", "sea,25,dark,7", "ink,25,dark,8"];
  await start(page, "New quilt");
  await dropList(page, { "tiles.csv": stock.join("\n") }, "chalk");
  assert.equal(await field(page, "How many, row 1").inputValue(), "25%");

  await choose(page, "Use of the column Tone", "Attribute");
  await setNumber(page, "Longest run of one Tone", 3);
  await expectStatus(page, /Every rule is kept/);
  const tones = (await layout(page, 6)).map((row) => row.map((name) => (/chalk|sand/.test(name) ? "L" : "D")).join(""));
  assert.doesNotMatch(tones.join(" "), /LLLL|DDDD/);

  for (const [shape, option] of [
    ["Bricks", "brick"],
    ["Hexagons", "hexagon"],
  ]) {
    await choose(page, "Blocks are", shape);
    await expectStatus(page, /^48 blocks laid\. Every rule is kept/);
    const [above, below] = await Promise.all([1, 2].map((row) => block(page, row, 1).boundingBox()));
    assert.ok(Math.abs(below.x - above.x - above.width / 2) < 2);

    const files = await commandFiles(page);
    assert.match(files["command.sh"], new RegExp(`--layout=${option}.*--spread`));
    assert.doesNotMatch(files["fabrics.csv"], /Price/);
  }
});

pageTest("each piece of a quilt's advice works", async (page) => {
  await start(page, "New quilt");
  await typeList(page, ["name,count", "white,30", "red,", "blue,"]);
  await expectStatus(page, /^It cannot be done\. White needs 30/);

  for (const advice of ["Use 24 of white, 12 of red, 12 of blue", "Let white touch itself, as a background does"]) {
    await press(page, advice);
    await expectStatus(page, /^48 blocks laid\. Every rule is kept/);
    await press(page, "Undo");
  }

  await unfold(page, "More rules");
  await field(page, "white may touch itself").check();
  await setNumber(page, "Longest run of one fabric", 1);
  await expectStatus(page, /no run of more than 1/);
  await page.getByRole("button", { name: /^Allow runs of/ }).click();
  await expectStatus(page, /Every rule is kept/);
});

pageTest("a rule about corners comes back with the squares", async (page) => {
  await start(page, "Example quilt");
  for (const shape of ["Hexagons", "Squares"]) {
    await choose(page, "Blocks are", shape);
    await expectStatus(page, /Every rule is kept/);
  }
  assert.match((await commandFiles(page))["command.sh"], /--apart=diagonals/);
});
