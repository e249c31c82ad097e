// The form of each starting point, in its users' words.
import { group, hint, make } from "./dom.js";
import { Fields } from "./fields.js";
import { GridEditor } from "./grid.js";

const MOST_ROWS = 100;
const PIECES = "pentominoes tetrominoes hexominoes heptominoes octominoes monomino domino I3 L3 I4 O4 T4 S4 L4 F5 I5 L5 N5 P5 T5 U5 V5 W5 X5 Y5 Z5 2x3";
const APART = {
  "": "side by side",
  diagonals: "side by side or corner to corner",
  "line=2": "within 2 in a row or column",
  "within=2": "within 2 in any direction",
};

/** @param {...Node} children */
const bar = (...children) => make("div", { className: "bar" }, ...children);

/** @type {(start: string, sheet: import("./work.js").Sheet, onChange: () => void) => {parts: Node[], grid: GridEditor}} */
export function formFor(start, sheet, onChange) {
  const fields = new Fields(sheet, onChange);
  const grid = new GridEditor(sheet, onChange);
  document.ondrop = document.ondragover = null;

  /** @type {(title: string, mostColumns: number) => Node} */
  function drawing(title, mostColumns) {
    const sizes = [[sheet.cells.length, MOST_ROWS], [sheet.cells[0].length, mostColumns]]
      .map(([value, max]) => make("input", { type: "number", min: 1, max, value, required: true }));
    for (const size of sizes) size.onchange = () => sizes.every((one) => one.reportValidity()) && grid.resize(sizes[0].valueAsNumber, sizes[1].valueAsNumber);
    return group(title, bar(make("label", {}, "Rows", sizes[0]), make("label", {}, "Columns", sizes[1])),
      hint("Choose what to draw, then click or drag. Drawing it again rubs it out."), grid.toolbar, grid.element);
  }

  /** @type {(noun: string, cell: string) => Node} */
  function colours(noun, cell) {
    const offerPins = () => grid.setTools([{ mark: "", name: `No ${cell}` }, { mark: "-", name: `Free ${cell}` },
      ...sheet.entries.filter(({ name }) => name).map(({ name, display }) => ({ mark: name, name: `Pin ${name}`, display }))]);
    offerPins();
    return fields.entries({ noun, blank: "equal share", hasColour: start === "quilt" }, (old, name) => {
      if (old && old !== "-") sheet.cells = sheet.cells.map((row) => row.map((mark) => (mark === old ? name : mark)));
      offerPins();
    });
  }

  /** @type {Record<string, () => Node[]>} */
  const forms = {
    exam: () => [
      drawing("The room", 60),
      group("Class list", fields.table("Class list")),
      group("Versions of the paper", colours("version", "desk")),
      group("Rules", bar(fields.menu("apart", "No two alike", APART), fields.tick("best-effort", "If it cannot be done, get as close as possible"),
        fields.choice("group-by", "Instead of versions, keep apart by the column", make("input", { type: "text", placeholder: "such as course" })))),
    ],
    quilt: () => [
      drawing("The quilt or wall", 100),
      group("Fabrics or tiles", hint("A quantity is a number, a share such as 25%, or ..40 for up to 40."), colours("colour", "block")),
      group("Rules", bar(fields.menu("apart", "No two alike", APART), fields.tick("best-effort", "If it cannot be done, get as close as possible"))),
    ],
    flight: () => {
      grid.setTools([{ mark: "", name: "No seat" }, { mark: "-", name: "Free seat" }, { mark: "#", name: "Held" },
        { mark: "x", name: "Blocked" }, { mark: "E", name: "Exit seat" }, { mark: "+", name: "Accessible" }]);
      return [
        drawing("The cabin", 20),
        hint("A gap between seats that runs for two rows or more is an aisle. For seats that are only out of use, draw Blocked."),
        group("Bookings", fields.table("Bookings"), hint("Columns, all optional: booking, name, age or born, seat, needs, prefers.")),
        group("Rules", bar(fields.tick("as-booked", "Seat each booking in turn"), fields.tick("best-effort", "If not all fit, seat the earliest"),
          fields.choice("date", "Day of travel", make("input", { type: "date" })),
          fields.menu("date-order", "Dates of birth", { "": "as the list shows", dmy: "day first", mdy: "month first" })),
        hint("The rules follow common regulations, but an operator answers for its own. The balance is no load sheet.")),
      ];
    },
    puzzle: () => {
      grid.setTools([{ mark: "", name: "No cell" }, { mark: "-", name: "Cell to cover" }]);
      return [
        drawing("The region", 100),
        group("Pieces", hint("A quantity is a number, a range such as 0..2, or any."),
          fields.entries({ noun: "piece", blank: "usual number", suggestions: PIECES.split(" ") }, () => undefined)),
        group("Rules", bar(fields.tick("no-flip", "No turning over"), fields.tick("no-rotate", "No rotating"),
          fields.tick("partial", "Cells may stay uncovered"), fields.tick("count", "Count all the tilings"))),
      ];
    },
    contest: () => [group("Your test",
      bar(fields.menu("problem", "Problem", { seat: "airline", colour: "abcd", tile: "lshapes" })),
      bar(fields.choice("input", "The input", make("textarea", { rows: 7, spellcheck: false }))),
      fields.choice("answer", "Your output", make("textarea", { rows: 9, spellcheck: false })),
      hint("Leave your output empty to see a right answer."))],
  };
  return { parts: forms[start](), grid };
}
