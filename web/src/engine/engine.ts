// One copy of the library, behind the calls of web/engine/bridge.c. Workers have one each, and so has the page itself.
import type { Format, Report, Result, Task } from "./task";

interface WasmModule {
  HEAPU8: Uint8Array;
  _malloc(size: number): number;
  _free(address: number): void;
  [call: `_page_${string}`]: (...values: number[]) => number;
}

/** Emscripten's script defines it. */
declare function makeEngine(settings: object): Promise<WasmModule>;

export interface Progress {
  seconds: number;
  /** Negative if it is not known. */
  fraction: number;
}

export interface ListedTable {
  sheets: string[];
  warnings: string[];
  reason?: string;
  columns?: { header: string; role: string; unit: number }[];
  rows?: string[][];
}

export interface LessonPart {
  text: string;
  picture?: string[];
}

interface Lesson {
  reason?: string;
  opening?: LessonPart;
  steps?: LessonPart[];
  omitted_steps?: number;
  closing?: LessonPart;
  /** The step that a wrong answer did not take. */
  miss?: string;
}

// Each is in the order of its enum in C.
const COMMANDS = ["seat", "colour", "tile"];
const FORMATS: Format[] = ["text", "csv", "json", "svg", "html"];
const TABLE_KINDS = ["roster", "bookings", "stock"] as const;
export type TableKind = (typeof TABLE_KINDS)[number];

type Value = number | string | Uint8Array;

const OK = 0;
const NULL = 0;
const MEMORY_LIMIT_MB = "1024";

const encode = (text: string): Uint8Array => new TextEncoder().encode(text);
const hex = (colour: number): string => `#${colour.toString(16).padStart(6, "0")}`;

export class Engine {
  readonly #wasm: WasmModule;

  private constructor(wasm: WasmModule) {
    this.#wasm = wasm;
  }

  static async start(compiled: WebAssembly.Module, onProgress: (progress: Progress) => void): Promise<Engine> {
    const wasm = await new Promise<WasmModule>((resolve, reject) => {
      makeEngine({
        onProgress: (seconds: number, fraction: number) => onProgress({ seconds, fraction }),

        // Emscripten has no way to hear that this failed, and would wait for ever.
        instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) {
          WebAssembly.instantiate(compiled, imports).then(receive, reject);
          return {};
        },
      }).then(resolve, reject);
    });
    return new Engine(wasm);
  }

  run(task: Task): Result {
    const status = this.#work(task);
    const reports = task.isBrief && status === OK ? [this.#briefSuccess(task)] : this.#reports();
    const output = task.format && this.#output("write", FORMATS.indexOf(task.format));
    return { report: JSON.parse(reports[reports.length - 1]) as Report, listed: reports.length, output };
  }

  /** `name` may end in ":SHEET". */
  readTable(kind: TableKind, name: string, bytes: Uint8Array): ListedTable {
    const json = this.#output("read_table", TABLE_KINDS.indexOf(kind), name, bytes);
    return { sheets: [], warnings: [], ...(JSON.parse(json ?? this.#reason()) as Partial<ListedTable>) };
  }

  explain(problem: string, input: string, answer: string): Lesson {
    const lesson = JSON.parse(this.#output("explain", problem, encode(input)) ?? this.#reason()) as Lesson;
    return { ...lesson, miss: this.#output("explain_miss", problem, encode(input), encode(answer)) };
  }

  /** As #rrggbb, if the text names a colour. */
  colourNamed(text: string): string | undefined {
    const colour = this.#call("colour_named", text);
    return colour < 0 ? undefined : hex(colour);
  }

  paletteColour(index: number): string {
    return hex(this.#call("colour_at", index));
  }

  /** In whole years, if both texts are dates and the birth comes first. */
  ageOn(day: string, born: string, order: "dmy" | "mdy"): number | undefined {
    const years = this.#call("age_on", day, born, Number(order === "mdy"));
    return years < 0 ? undefined : years;
  }

  /** Gives the status of the first call that fails, or else of the run. */
  #work({ command, options, files }: Task): number {
    const answer = files.find((file) => file.role === "check");
    const inputs = files.filter((file) => file !== answer);
    const calls: [name: string, ...values: Value[]][] = [
      ["start", COMMANDS.indexOf(command)],
      ["set", "memory-limit", MEMORY_LIMIT_MB],
    ];
    for (const [name, value] of options) calls.push(["set", name, value ?? NULL]);
    for (const { role, name, text } of inputs) calls.push(["load", role, name, encode(text)]);
    calls.push(answer ? ["run", answer.name, encode(answer.text)] : ["run", NULL, NULL, 0]);

    for (const call of calls) {
      const status = this.#call(...call);
      if (status !== OK) return status;
    }
    return OK;
  }

  #briefSuccess({ files }: Task): string {
    return JSON.stringify({ status: files.some((file) => file.role === "check") ? "valid" : "solved" });
  }

  #reports(): string[] {
    const json = this.#output("write", FORMATS.indexOf("json")) || this.#reason();
    return json.trimEnd().split("\n");
  }

  #reason(): string {
    return this.#output("write_reason") ?? JSON.stringify({ status: "error", reason: "there is no more memory" });
  }

  /** Undefined if the call failed. */
  #output(name: string, ...values: Value[]): string | undefined {
    const size = this.#call(name, ...values);
    if (size < 0) return undefined;

    const address = this.#call("output");
    return new TextDecoder().decode(this.#wasm.HEAPU8.subarray(address, address + size));
  }

  /** A string goes as its address, and bytes as their address and their size. */
  #call(name: string, ...values: Value[]): number {
    const held: number[] = [];
    const hold = (bytes: Uint8Array): number => {
      const address = this.#wasm._malloc(bytes.length + 1);
      if (address === NULL) throw new Error("there is no more memory");

      this.#wasm.HEAPU8.set(bytes, address);
      this.#wasm.HEAPU8[address + bytes.length] = 0;
      held.push(address);
      return address;
    };

    try {
      const numbers = values.flatMap((value) => {
        if (typeof value === "number") return [value];
        return typeof value === "string" ? [hold(encode(value))] : [hold(value), value.length];
      });
      return this.#wasm[`_page_${name}`](...numbers);
    } finally {
      for (const address of held) this.#wasm._free(address);
    }
  }
}
