// The library speaks to someone at a command line. This puts what it says in the page's terms.

export interface FileTitle {
  file: string;
  title: string;
  /** A table's lines become its rows. A drawing's lines mean nothing to the user, and a text's stay as they are. */
  holds: "table" | "drawing" | "text";
}

/** The page writes this file for itself, so no warning about it is of use. */
export const EARLIER_FILE = "earlier.csv";

const FLAG = /(^|[ (])--[a-z]|FILE\.xlsx/;

const PHRASES: [RegExp, string][] = [
  [/; a stock (with the counts|of \d+) .*? would do(?=;|$)/g, ""],
  [/\bdrop the rule '(\w+:)?(diagonals|row|column|(?:line|within)=\d+)'/g, "ease the rule '$1$2' to 'sides'"],
  [/ease the rule '([^':]*:[^']*)' to 'sides'/g, "drop the rule '$1'"],
  [/; tag more places on the map, as in 'B12 \+left', or change the roster/g, ""],
  [/tag more places on the map, as in 'B12 \+left'/g, "tag more desks"],
  [/the (\d+) cells in the (\d+) x (\d+) block/g, "the $1 places in the $2 × $3 block"],
  [/write N, P%, MIN\.\.MAX, \.\.MAX or any/g, "write a number, a share such as 25%, a range such as 4..6, or any"],
  [/write a number, MIN\.\.MAX or any/g, "write a number, a range such as 0..2, or any"],
  [/\broster\b/g, "class list"],
  [/ on the map\b/g, " in the drawing"],
  [/\bthe map\b/g, "the drawing"],
  [/ in the stock\b/g, " in your list"],
  [/\bthe stock\b/g, "your list"],
  [/, or write \.\.N for stock that need not all be used/g, ", or write ..40 for up to 40"],
  [/, or add monomino=\d+ to the pieces/g, ", or add single squares"],
  [/, so people go by their IDs\./g, ", so people go by their IDs until you choose one."],
  [/add --date YYYY-MM-DD/g, "give the day of travel"],
  [/, or --date\b/g, ", or the day of travel"],
  [/name the file's encoding, as in --encoding [\w-]+/g, "save it as CSV UTF-8, and open it again"],
  [/, or name its encoding with --encoding/g, ""],
  [/, or add --column [\w-]+=(HEADER)?[^.;]*/g, ""],
  [/If a column gives ages, name it age, born or type/g, "If a column gives ages, choose Age above it"],
  [/with --partial every/g, "if cells may stay uncovered, every"],
  [/give one, as in --pieces .*/g, "give each a number"],
  [/--most takes only upper limits, so the MIN of MIN\.\.MAX is ignored/g, "Only the upper end of a range counts here"],
  [/--use is (\d+), but/g, "$1 are to be filled, but"],
  [/--pieces has/g, "the pieces include"],
];

const RULES: Record<string, string> = {
  sides: "side by side",
  diagonals: "side by side or corner to corner",
  row: "in one row",
  column: "in one column",
};

/** How near is too near, under a value of --apart that has no attribute. */
export function nearness(rule: string): string {
  const [shape, distance] = rule.split("=");
  if (shape === "line") return `within ${distance} in a row or column`;
  if (shape === "within") return `within ${distance} in any direction`;
  return RULES[rule] ?? rule;
}

function ruleInWords(rule: string): string {
  const run = /^max-run (?:(.*):)?(\d+)$/.exec(rule);
  if (run) return `“no run of more than ${run[2]}${run[1] ? ` of one ${run[1]}` : ""}”`;

  const colon = rule.lastIndexOf(":");
  const alike = colon < 0 ? "alike" : `of one ${rule.slice(0, colon)}`;
  return `“no two ${alike} ${nearness(rule.slice(colon + 1))}”`;
}

function nameRules(text: string): string {
  return text.replace(/the rule '([^']*)'(?: to '([^']*)')?/g, (_, rule: string, eased?: string) =>
    eased ? `the rule to ${ruleInWords(eased)}` : `the rule ${ruleInWords(rule)}`,
  );
}

function nameFile(text: string, { file, title, holds }: FileTitle): string {
  if (!text.includes(file)) return text;

  const rowOf = (line: string): number => Number(line) - 1;
  let named = text;
  if (holds === "table") {
    named = named.replace(/\blines (\d+) and (\d+)/g, (_, a: string, b: string) => `rows ${rowOf(a)} and ${rowOf(b)}`);
    named = named.replace(/\bline (\d+)/g, (_, line: string) => (rowOf(line) ? `row ${rowOf(line)}` : "headings"));
  }
  if (holds === "drawing") named = named.replace(/, line \d+/, "");
  return named.replaceAll(file, () => title);
}

/** What is left that names a flag tells how to do on a command line what the page has a control for. */
function dropFlags(text: string): string {
  const sentences = text.split(/(?<=\.) (?=[A-Z])/).map((sentence, index) => {
    const [first, ...others] = sentence.split("; ");
    if (index > 0 && FLAG.test(first)) return "";

    const cause = first.replace(/(^|[ (])--(?=[a-z])/g, "$1").replace(/FILE\.xlsx\S*/g, "the workbook");
    const kept = [cause, ...others.filter((clause) => !FLAG.test(clause))].join("; ");
    return sentence.endsWith(".") && !kept.endsWith(".") ? `${kept}.` : kept;
  });
  return sentences.filter(Boolean).join(" ");
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function plainWords(message: string, titles: FileTitle[] = []): string {
  let text = titles.reduce(nameFile, message);
  for (const [phrase, plain] of PHRASES) text = text.replace(phrase, plain);
  return dropFlags(nameRules(text));
}

/** Of warnings or a summary, the lines that concern the user. */
export const plainLines = (lines: string[], titles: FileTitle[]): string[] =>
  lines
    .filter((line) => !line.includes(EARLIER_FILE) && !line.includes(": columns used: "))
    .map((line) => plainWords(line, titles));

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
