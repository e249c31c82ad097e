// A contest learner's jobs.
import assert from "node:assert/strict";
import { assertAccessible, dropFiles, pageTest, paste, printedPages, runCommand } from "./browser.js";
import { expectStatus, menu, reload, start, unfold } from "./steps.js";

const box = (page, name) => page.getByRole("textbox", { name });
const solved = (command, input) =>
  runCommand({ "in.txt": input, "command.sh": `gridwright ${command} in.txt "$@"` }, "text");

pageTest("an input is solved, a wrong output is judged, and the step that it missed is explained", async (page) => {
  const input = "2 1\n...........\n---.---.---\n...........\n---.---.---\n...........\n";
  await start(page, "Check my answer");
  await menu(page, "Problem").selectOption("airline");
  await box(page, "The input").fill(input);
  await expectStatus(page, /^Here is a right answer/);
  const right = await page.locator("main pre").textContent();
  assert.equal(right, solved("seat", input));

  await box(page, "Your output").fill(right.replace("a", "-").replace("-", "a"));
  await expectStatus(page, /^Wrong answer\./);
  await page.getByRole("img").waitFor();
  await unfold(page, "Explain");
  assert.match(await page.locator(".lesson").innerText(), /Passenger a/i);
  await page.locator(".lesson .notice").waitFor();
  await assertAccessible(page);

  const printout = (await printedPages(page)).join("");
  assert.match(printout, /Wrong answer/);
  assert.doesNotMatch(printout, /Open a file/);

  await box(page, "Your output").fill(right);
  await reload(page);
  await expectStatus(page, /^Right/);
});

pageTest("a large tiling is judged without being shown or drawn", async (page) => {
  const input = "512\n3 5\n";
  const right = solved("tile", input);
  await start(page, "Check my answer");
  await menu(page, "Problem").selectOption("lshapes");
  await box(page, "The input").fill(input);

  await box(page, "Your output").focus();
  await paste(page, right);
  await page.getByText("too long to show").waitFor();
  await expectStatus(page, /^Right/);

  await dropFiles(page.getByRole("group", { name: "Your output" }), { "out.txt": `.${right.slice(1)}` });
  await page.getByText("Wrong answer").waitFor();
  assert.equal(await page.locator("main :is(img, pre)").count(), 0);
  assert.match((await printedPages(page)).join(""), /too large to draw/);
});
