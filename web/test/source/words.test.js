// The library's messages, as the page words them.
import { buildSync } from "esbuild";
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

const { text } = buildSync({ entryPoints: ["src/work/words.ts"], bundle: true, format: "esm", write: false })
  .outputFiles[0];
const { plainWords } = await import(`data:text/javascript,${encodeURIComponent(text)}`);

const TITLES = [
  { file: "list.csv", title: "Class list", holds: "table" },
  { file: "rooms/Hall.csv", title: "Hall", holds: "drawing" },
];

/** Every string in the readers' and the writers' source that names a flag. */
function messagesWithFlags() {
  const sources = readdirSync("../src/format", { recursive: true }).filter((name) => name.endsWith(".c"));
  return sources.flatMap((name) => {
    const code = readFileSync(`../src/format/${name}`, "utf8")
      .replace(/\/\*[^]*?\*\/|'"'/g, "")
      .replace(/"\s+"/g, "");
    return [...code.matchAll(/"((?:[^"\\\n]|\\.)*)"/g)]
      .map((match) => match[1])
      .filter((message) => /(^| )--[a-z]/.test(message));
  });
}

test("no message of the library keeps a flag", () => {
  const messages = messagesWithFlags();
  assert.ok(messages.length > 80);
  for (const message of messages) assert.doesNotMatch(plainWords(message), /(^|[ (])--[a-z]|FILE\.xlsx/);
});

test("files become titles, lines become rows, and rules are spelled out", () => {
  const cases = {
    "list.csv, line 4: Cy has nothing under 'course'; fill it in":
      "Class list, row 3: Cy has nothing under 'course'; fill it in",
    "list.csv: lines 2 and 9 both have the name Al. If there is one, name it with --column id=HEADER.":
      "Class list: rows 1 and 8 both have the name Al.",
    "rooms/Hall.csv, line 2: two cells are A1": "Hall: two cells are A1",
    "they break the rule 'dye:line=2'; a stock of 4 colours would do":
      "they break the rule “no two of one dye within 2 in a row or column”",
    "drop the rule 'diagonals'": "ease the rule to “no two alike side by side”",
    "drop the rule 'dye:row'": "drop the rule “no two of one dye in one row”",
    "at most 6 fit under the rule 'max-run tone:1'": "at most 6 fit under the rule “no run of more than 1 of one tone”",
  };
  for (const [message, plain] of Object.entries(cases)) assert.equal(plainWords(message, TITLES), plain);
});
