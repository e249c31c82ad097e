// What the tests take from outside the browser: sample workbooks, and the command's own answers.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { execFileSync, spawnSync } from "node:child_process";
import { folderOf } from "./scratch.js";

const SAMPLES_FOLDER = new URL("../../../tests/cli", import.meta.url);
const WRITE_WORKBOOK = `
import json, samples, sys
rows, others = json.load(sys.stdin)
sys.stdout.buffer.write(samples.workbook(rows, others=others))
`;

function sampleWorkbook(rows, others) {
  const input = JSON.stringify([rows, others]);
  return execFileSync("python3", ["-c", WRITE_WORKBOOK], { cwd: SAMPLES_FOLDER, input });
}

/** An .xlsx file with one sheet. Numbers in its third column are styled as dates. Its text is XML. */
export const workbook = (rows) => sampleWorkbook(rows, []);

/** The same with several sheets, given as { name: rows }. */
export function workbookOfSheets(sheets) {
  const [[firstName, rows], ...others] = Object.entries(sheets);
  const parts = unzipSync(sampleWorkbook(rows, others));

  // samples.py always calls the first sheet "List".
  const contents = strFromU8(parts["xl/workbook.xml"]).replace('name="List"', () => `name="${firstName}"`);
  return Buffer.from(zipSync({ ...parts, "xl/workbook.xml": strToU8(contents) }));
}

/** Runs command.sh in a folder that has only these files, and gives what it prints. */
export function runCommand(files, format) {
  const settings = { cwd: folderOf(files), env: { PATH: `${process.env.BUILD}:${process.env.PATH}` } };
  const { stdout, stderr } = spawnSync("sh", ["command.sh", "--format", format], settings);

  // The exit status is no guide, since it is not zero when the answer is that there is no solution.
  if (stdout.length === 0) throw new Error(`command.sh printed nothing:\n${stderr}`);

  return String(stdout);
}
