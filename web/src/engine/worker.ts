// Makes one call after another on the library, away from the page's thread. Its first message is the compiled library.
import { Engine, type Progress } from "./engine";

export type Method = "run" | "readTable" | "explain";
export type Call = { method: Method; values: unknown[] };
export type Reply = { progress: Progress } | { value: unknown } | { failure: string };

const PROGRESS_SECONDS = 0.2;

let ready: Promise<Engine>;
let toldAt = 0;

const reply = (message: Reply): void => postMessage(message);

function tell(progress: Progress): void {
  if (progress.seconds < toldAt + PROGRESS_SECONDS) return;
  toldAt = progress.seconds;
  reply({ progress });
}

async function answer({ method, values }: Call): Promise<void> {
  try {
    const engine = await ready;
    toldAt = 0;
    reply({ value: Reflect.apply(engine[method], engine, values) });
  } catch (error) {
    reply({ failure: String(error) });
  }
}

onmessage = ({ data }: MessageEvent<WebAssembly.Module | Call>) => {
  if (data instanceof WebAssembly.Module) ready = Engine.start(data, tell);
  else void answer(data);
};
