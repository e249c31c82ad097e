// Unpacks and compiles the library, once for the page and all its workers.
import { Engine } from "./engine";

interface Library {
  compiled: WebAssembly.Module;
  workerAddress: string;
  local: Engine;
}

let library: Library;

const textOf = (id: string): string => document.getElementById(id)?.textContent ?? "";

export const bytesOfBase64 = (text: string): Uint8Array<ArrayBuffer> => {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return bytes;
};

export async function loadLibrary(): Promise<void> {
  const unpacked = new Blob([bytesOfBase64(textOf("wasm"))]).stream().pipeThrough(new DecompressionStream("gzip"));
  const compiled = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  const script = new Blob([textOf("engine"), "\n", textOf("worker")], { type: "text/javascript" });

  library = { compiled, workerAddress: URL.createObjectURL(script), local: await Engine.start(compiled, () => {}) };
}

/** For calls that are quick, and for printing, which cannot wait for a worker. */
export const localEngine = (): Engine => library.local;

export function startWorker(): Worker {
  const worker = new Worker(library.workerAddress);
  worker.postMessage(library.compiled);
  return worker;
}
