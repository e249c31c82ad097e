// Runs one job after another on the library, away from the page's thread. The engine's own script comes before this.
import { gunzipSync, strToU8 } from "fflate";

/**
 * @typedef {object} Engine
 * @property {(name: string, returns: string, types: string[], values: unknown[]) => number} ccall
 * @property {(size: number) => number} _malloc
 * @property {(address: number) => void} _free
 * @property {Uint8Array} HEAPU8
 * @typedef {{status: string, reason?: string, cells?: number[][], summary?: string[], warnings?: string[], count?: string,
 *   advice?: {text: string}[]}} Report
 * @typedef {{report: Report, forms: Record<string, Uint8Array<ArrayBuffer> | undefined>, solveTime: number}} Outcome
 */

const KINDS = ["seat", "colour", "tile"];
const FORMATS = ["text", "csv", "json", "svg", "html"];
const LIST_KINDS = ["people", "bookings", "seating"];
const PROGRESS_SECONDS = 0.1;

let toldAt = 0;

/** @type {(activity: string, seconds: number, fraction: number) => void} */
function onProgress(activity, seconds, fraction) {
  if (seconds < toldAt + PROGRESS_SECONDS) return;
  toldAt = seconds;
  postMessage({ progress: { activity, seconds, fraction } });
}

const IS_LATIN_1 = true;
const wasmBinary = gunzipSync(strToU8(atob(Reflect.get(globalThis, "packedEngine")), IS_LATIN_1));

/** @type {Promise<Engine>} */
const ready = Reflect.get(globalThis, "makeEngine")({ onProgress, wasmBinary });

/** @type {(engine: Engine, job: import("./job.js").Job) => Outcome} */
function run(engine, job) {
  /** @type {(name: string, ...values: (string | number | null)[]) => number} */
  const call = (name, ...values) =>
    engine.ccall(name, "number", values.map((value) => (typeof value === "number" ? "number" : "string")), values);

  /** @type {(bytes: Uint8Array, name: string, ...values: (string | number | null)[]) => number} */
  function callWithBytes(bytes, name, ...values) {
    const address = engine._malloc(bytes.length + 1);
    engine.HEAPU8.set(bytes, address);
    const status = call(name, ...values, address, bytes.length);
    engine._free(address);
    return status;
  }

  /** What the last call wrote, given the size that it returned. @param {number} size */
  function output(size) {
    const address = call("page_output");
    return size > 0 ? engine.HEAPU8.slice(address, address + size) : undefined;
  }

  /** @type {(kind: string, list: Uint8Array) => Uint8Array<ArrayBuffer> | undefined} */
  function usedColumns(kind, list) {
    const groupBy = job.options.find(([name]) => name === "group-by")?.[1] ?? null;
    return output(callWithBytes(list, "page_used_columns", LIST_KINDS.indexOf(kind), groupBy));
  }

  // This comes first, so that a job too long for the page can be saved for the command.
  const list = job.files.find((file) => file.isList);
  if (list) postMessage({ list: { bytes: usedColumns(list.role, list.bytes) } });

  const start = performance.now();
  const answer = job.files.find((file) => file.role === "check");
  toldAt = 0;
  const isRefused = call("page_start", KINDS.indexOf(job.command)) ||
    job.options.some(([name, value]) => call("page_set", name, value ?? null)) ||
    job.files.some((file) => file !== answer && callWithBytes(file.bytes, "page_load", file.role, file.name));
  if (!isRefused && answer) callWithBytes(answer.bytes, "page_run", answer.name);
  else if (!isRefused) call("page_run", null, 0, 0);
  const solveTime = performance.now() - start;

  const forms = Object.fromEntries(FORMATS.map((format, index) => [format, output(call("page_write", index))]));
  // Unlike `colour`, `seat` carries every column through to its CSV.
  if (list?.role === "bookings" && forms.csv) forms.csv = usedColumns("seating", forms.csv);
  return { report: JSON.parse(new TextDecoder().decode(forms.json)), forms, solveTime };
}

onmessage = async ({ data }) => {
  try {
    postMessage({ outcome: run(await ready, data) });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
