// The grid that is drawn by clicking, dragging or the keyboard.
import { make } from "./dom.js";

/** @typedef {{mark: string, name: string, display?: string}} Tool */

/** @type {Record<string, number[]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class GridEditor {
  element = make("div", { className: "grid", role: "grid", "aria-label": "The grid. Arrow keys move, and space draws." });
  toolbar = make("div", { className: "bar", role: "group", "aria-label": "What to draw" });
  /** @type {HTMLElement[][]} */
  #views = [];
  /** @type {Tool[]} */
  #tools = [];
  #mark = "";
  #stroke = "";
  #isDrawing = false;
  #sheet;
  #onChange;

  /** @param {import("./work.js").Sheet} sheet @param {() => void} onChange */
  constructor(sheet, onChange) {
    this.#sheet = sheet;
    this.#onChange = onChange;
  }

  /** @param {Tool[]} tools */
  setTools(tools) {
    this.#tools = tools;
    if (!tools.some((tool) => tool.mark === this.#mark)) this.#mark = "";
    const buttons = tools.map((tool) => make("button", {
      "aria-pressed": tool.mark === this.#mark,
      onclick: () => {
        this.#mark = tool.mark;
        buttons.forEach((button, i) => button.setAttribute("aria-pressed", String(tools[i] === tool)));
      },
    }, tool.name));
    this.toolbar.replaceChildren(...buttons);
    this.#draw();
  }

  /** @param {number} height @param {number} width */
  resize(height, width) {
    const old = this.#sheet.cells;
    this.#sheet.cells = Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, column) => old[row]?.[column] ?? (old.at(-1)?.[column] === "" ? "" : "-")));
    this.#draw();
    this.#onChange();
  }

  /** @param {number[][]} cells  counted from 1 */
  showFaults(cells) {
    const faults = new Set(cells.map(String));
    this.#views.forEach((views, row) => views.forEach((view, column) => {
      const isFault = faults.has(`${row + 1},${column + 1}`);
      view.classList.toggle("fault", isFault);
      view.setAttribute("aria-invalid", String(isFault));
    }));
  }

  #draw() {
    this.#views = this.#sheet.cells.map((marks, row) => marks.map((_, column) => this.#makeCell(row, column)));
    this.#views.forEach((views, row) => views.forEach((_, column) => this.#show(row, column)));
    this.element.replaceChildren(...this.#views.map((views) => make("div", { role: "row" }, ...views)));
  }

  /** @param {number} row @param {number} column */
  #makeCell(row, column) {
    // A stroke that starts on its own mark rubs it out.
    const begin = () => {
      const old = this.#sheet.cells[row][column];
      this.#stroke = old !== this.#mark ? this.#mark : old === "-" ? "" : "-";
      this.#paint(row, column);
    };
    const view = make("div", { role: "gridcell", tabIndex: row || column ? -1 : 0 });
    view.onpointerdown = (event) => {
      view.releasePointerCapture(event.pointerId); // or a finger's drag would stay with this cell
      if (event.button !== 0) return;
      this.#isDrawing = true;
      for (const ending of ["pointerup", "pointercancel"]) addEventListener(ending, () => (this.#isDrawing = false), { once: true });
      begin();
    };
    view.onpointerenter = () => this.#isDrawing && this.#paint(row, column);
    view.onfocus = () => this.#views.flat().forEach((other) => (other.tabIndex = other === view ? 0 : -1));
    view.onkeydown = (event) => {
      const step = STEPS[event.key];
      if (step) this.#views[row + step[0]]?.[column + step[1]]?.focus();
      else if (event.key === " " || event.key === "Enter") begin();
      else return;
      event.preventDefault();
    };
    return view;
  }

  /** @param {number} row @param {number} column */
  #paint(row, column) {
    this.#sheet.cells[row][column] = this.#stroke;
    this.#show(row, column);
    this.#onChange();
  }

  /** @param {number} row @param {number} column */
  #show(row, column) {
    const mark = this.#sheet.cells[row][column];
    const tool = this.#tools.find((candidate) => candidate.mark === mark);
    const view = this.#views[row][column];
    view.className = mark === "" ? "none" : mark === "-" ? "" : "marked";
    view.textContent = mark === "-" ? "" : [...mark].slice(0, 2).join("");
    view.style.boxShadow = tool?.display ? `inset 0 -6px ${tool.display}` : "";
    view.setAttribute("aria-label", `Row ${row + 1}, column ${column + 1}: ${tool?.name ?? mark}`);
  }
}
