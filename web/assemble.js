// Joins the page, its modules and the engine into one file: node assemble.js WORK-FOLDER OUTPUT
import { buildSync } from "esbuild";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";

const MOST_GZIPPED_BYTES = 1e6;
const C_LIBRARIES = ["cadical", "libtommath", "jansson", "libcsv", "utf8proc", "zlib", "expat"];
const [work, output] = process.argv.slice(2);

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/** @param {string} entry */
const bundle = (entry) =>
  buildSync({ entryPoints: [entry], bundle: true, minify: true, target: "es2022", write: false }).outputFiles[0].text;

/** @param {string} name */
function licenceOfPackage(name) {
  const file = readdirSync(`node_modules/${name}`).find((entry) => entry.startsWith("LICENSE"));
  return read(`node_modules/${name}/${file}`);
}

const notices = [
  read("../LICENSE"),
  ...C_LIBRARIES.map((name) => `${name}\n\n${read(`${work}/sources/${name}/debian/copyright`)}`),
  ...Object.keys(JSON.parse(read("package.json")).dependencies).map((name) => `${name}\n\n${licenceOfPackage(name)}`),
];

/** @type {Record<string, string>} */
const parts = {
  style: bundle("src/style/index.css"),
  notices: notices.join("\n\n"),
  // Base 64 hides most repeats from gzip, so the engine is packed first. That makes the gzipped page a fifth smaller.
  wasm: gzipSync(readFileSync(`${work}/engine.wasm`), { level: 9 }).toString("base64"),
  engine: read(`${work}/engine.js`),
  worker: bundle("src/engine/worker.ts"),
  script: bundle("src/main.tsx"),
};

for (const [name, text] of Object.entries(parts)) {
  if (/<\/script|<!--/i.test(text)) throw new Error(`the part "${name}" would break out of its element`);
}

const page = read("src/page.html").replace(/\/\*\{(\w+)\}\*\//g, (_, name) => parts[name]);
const size = gzipSync(page).length;
if (size > MOST_GZIPPED_BYTES) throw new Error(`the page is ${size} bytes gzipped, past ${MOST_GZIPPED_BYTES}`);

mkdirSync(dirname(output), { recursive: true });
writeFileSync(output, page);
console.log(`Wrote the page: ${Math.round(size / 1000)} KB gzipped.`);
