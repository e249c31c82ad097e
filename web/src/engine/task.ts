// What the library is asked, just as the command line would take it, and what it says back.

export type Option = readonly [name: string, value?: string];
export type Format = "text" | "csv" | "json" | "svg" | "html";

export interface InputFile {
  /** "map", an option that names a file, or "check" for an answer to judge. */
  role: string;
  name: string;
  text: string;
}

export interface Task {
  command: "seat" | "colour" | "tile";
  options: Option[];
  files: InputFile[];
  /** An output to make besides the report. */
  format?: Format;
  /** A success is then reported without its JSON, which may be huge. */
  isBrief?: boolean;
}

export interface Advice {
  text: string;
  options: Record<string, string[]>;
}

/** The part of a report that every job has. Only the page itself says "stopped" or "unready". */
export interface Verdict {
  status: "solved" | "valid" | "impossible" | "invalid" | "undecided" | "error" | "stopped" | "unready";
  reason?: string;
  code?: string;
  line?: number;
  cells?: [number, number][];
  cell_rooms?: number[];
  advice?: Advice[];
  summary?: string[];
  warnings?: string[];
  proven_most?: boolean;
}

export interface Report extends Verdict {
  count?: string;
  grid?: (string | null)[][];
  people?: { key: string; room: string; place: string; row: number; column: number; colour: string }[];
  passengers?: { id: string; seat: string; reason: string }[];
  pieces?: { name: string; letter: string; cells: [number, number][]; laid?: boolean }[];
}

export interface Result {
  /** Of a list of tilings, this is the last. */
  report: Report;
  /** How many reports there were. */
  listed: number;
  output?: string;
}

export const isSuccess = ({ status }: Verdict): boolean => status === "solved" || status === "valid";

/** A flag that is off, and a value that is empty or 0, give no option. */
export function option(name: string, value: string | number | boolean): Option[] {
  if (!value) return [];
  return value === true ? [[name]] : [[name, String(value)]];
}

export const withOptions = (task: Task, ...more: Option[]): Task => ({ ...task, options: [...task.options, ...more] });

const quoted = (word: string): string => (/^[\w=.,/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

export function commandLine(task: Task): string {
  const files = task.files.flatMap(({ role, name }) => (role === "map" ? [name] : [`--${role}`, name]));
  const options = task.options.map((words) => `--${words.join("=")}`);
  return ["gridwright", task.command, ...files, ...options].map(quoted).join(" ");
}
