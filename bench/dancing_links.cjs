// Counts the solutions of DLX text, with no optional items, by npm's dancing-links. Its folder is in NODE_PATH.
const { findAll } = require("dancing-links");

const [items, ...options] = require("fs").readFileSync(0, "utf8").trim().split("\n").map((line) => line.split(" "));
const rows = options.map((option, data) => ({ data, row: items.map((item) => Number(option.includes(item))) }));
console.log(findAll(rows).length);
