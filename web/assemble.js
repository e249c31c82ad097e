// Joins the page, its modules and the engine into one file: node assemble.js WORK-FOLDER OUTPUT
import { buildSync } from "esbuild";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";

const MOST_GZIPPED_BYTES = 1e6;
const [work, output] = process.argv.slice(2);

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/** @param {string} entry */
const bundle = (entry) => buildSync({ entryPoints: [entry], bundle: true, write: false }).outputFiles[0].text;

// Base 64 hides most repeats from gzip, so the engine is packed first. That makes the gzipped page a fifth smaller.
const packedEngine = gzipSync(readFileSync(`${work}/engine.wasm`), { level: 9 }).toString("base64");
const engine = `${read(`${work}/engine.js`)}\nglobalThis.packedEngine = "${packedEngine}";\n`;

const notices = ["cadical", "libtommath", "jansson", "libcsv", "utf8proc", "zlib", "expat"]
  .map((name) => `${name}\n\n${read(`${work}/sources/${name}/debian/copyright`)}`)
  .concat(`fflate\n\n${read("node_modules/fflate/LICENSE")}`);

/** @type {Record<string, string>} */
const parts = {
  style: read("src/page.css"),
  notices: [read("../LICENSE"), ...notices].join("\n\n").replace(/[&<]/g, (mark) => `&#${mark.charCodeAt(0)};`),
  worker: engine + bundle("src/worker.js"),
  script: bundle("src/main.js"),
};
const page = read("src/page.html").replace(/\/\*\{(\w+)\}\*\//g, (_, name) => parts[name]);
const size = gzipSync(page).length;
if (size > MOST_GZIPPED_BYTES) throw new Error(`the page is ${size} bytes gzipped, past ${MOST_GZIPPED_BYTES}`);
mkdirSync(dirname(output), { recursive: true });
writeFileSync(output, page);
console.log(`Wrote the page: ${Math.round(size / 1000)} KB gzipped.`);
