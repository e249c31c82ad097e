// The small forms: each edits one part of a sheet, and says so.
import { hint, make } from "./dom.js";

const MOST_FILE_BYTES = 20e6;

export class Fields {
  #sheet;
  #onChange;

  /** @param {import("./work.js").Sheet} sheet @param {() => void} onChange */
  constructor(sheet, onChange) {
    this.#sheet = sheet;
    this.#onChange = onChange;
  }

  /** @type {(key: string, title: string, control: HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement) => HTMLElement} */
  choice(key, title, control) {
    control.value = this.#sheet.choices[key] ?? "";
    control.oninput = () => {
      this.#sheet.choices[key] = control.value;
      this.#onChange();
    };
    const label = make("label", {}, title, control);
    label.style.width = control instanceof HTMLTextAreaElement ? "100%" : "";
    return label;
  }

  /** @type {(key: string, title: string, options: Record<string, string>) => HTMLElement} */
  menu(key, title, options) {
    return this.choice(key, title, make("select", {}, ...Object.entries(options).map(([value, text]) => make("option", { value }, text))));
  }

  /** @type {(key: string, title: string) => HTMLElement} */
  tick(key, title) {
    const box = make("input", { type: "checkbox", checked: Boolean(this.#sheet.choices[key]) });
    box.oninput = () => {
      this.#sheet.choices[key] = box.checked ? "on" : "";
      this.#onChange();
    };
    return make("label", {}, box, title);
  }

  /**
   * A row for each colour or piece.
   * @param {{noun: string, blank: string, hasColour?: boolean, suggestions?: string[]}} kind
   * @param {(old: string, name: string) => void} onNames  called when one is renamed, added or removed
   */
  entries(kind, onNames) {
    const { entries } = this.#sheet;
    const rows = make("div");

    /** @type {(entry: import("./work.js").Entry, key: "name" | "quantity" | "display", settings: Record<string, unknown>) => HTMLElement} */
    const input = (entry, key, settings) => {
      const field = make("input", { type: "text", value: entry[key] ?? "", ...settings });
      field.oninput = () => {
        const old = entry.name;
        if (key !== "name" || field.value.trim()) entry[key] = field.value; // pins keep the old name until there is a new one
        onNames(old, entry.name);
        this.#onChange();
      };
      return field;
    };
    const add = make("button", {}, `Add a ${kind.noun}`);
    const draw = () => rows.replaceChildren(...entries.map((entry, i) => make("div", { className: "entry" },
      kind.hasColour ? input(entry, "display", { type: "color", "aria-label": `Look of ${kind.noun} ${i + 1}` }) : "",
      input(entry, "name", { "aria-label": `Name of ${kind.noun} ${i + 1}`, placeholder: "name", list: "suggestions" }),
      input(entry, "quantity", { "aria-label": `Quantity of ${kind.noun} ${i + 1}`, placeholder: kind.blank }),
      make("button", {
        "aria-label": `Remove ${kind.noun} ${i + 1}`,
        onclick: () => {
          entries.splice(i, 1);
          draw();
          add.focus();
          onNames(entry.name, "-");
          this.#onChange();
        },
      }, "×"))));
    add.onclick = () => {
      entries.push({ name: "", quantity: "", display: kind.hasColour ? "#9caf88" : undefined });
      draw();
      /** @type {HTMLElement | null} */ (rows.querySelector(".entry:last-child [type=text]"))?.focus();
    };
    draw();
    const suggestions = make("datalist", { id: "suggestions" }, ...(kind.suggestions ?? []).map((value) => make("option", { value })));
    return make("div", {}, rows, add, suggestions);
  }

  /** A table that is typed, pasted from a spreadsheet, dropped or chosen. @param {string} title */
  table(title) {
    const { table } = this.#sheet;
    const text = make("textarea", { rows: 6, value: table.text, spellcheck: false, "aria-label": title });
    const picker = make("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx", "aria-label": `${title} from a file` });
    const inUse = make("div", { className: "bar" });
    const show = () => {
      text.hidden = table.fileData !== undefined;
      inUse.replaceChildren(...(text.hidden ? [`Using ${table.fileName}.`, make("button", { onclick: forget }, "Stop using it")] : []));
    };
    const forget = () => {
      table.fileName = table.fileData = undefined;
      show();
      text.focus();
      this.#onChange();
    };

    /** @param {File | undefined} file */
    const take = (file) => {
      if (!file) return;
      if (file.size > MOST_FILE_BYTES) return inUse.append(`${file.name} is over 20 MB; use the command line for it.`);
      const reader = new FileReader();
      reader.onerror = () => inUse.append(`${file.name} could not be read; choose it again.`);
      reader.onload = () => {
        table.fileName = file.name;
        table.fileData = String(reader.result).split("base64,")[1] ?? "";
        picker.value = "";
        show();
        this.#onChange();
      };
      reader.readAsDataURL(file);
    };
    text.oninput = () => {
      table.text = text.value;
      this.#onChange();
    };
    picker.onchange = () => take(picker.files?.[0]);
    document.ondragover = (event) => event.preventDefault();
    document.ondrop = (event) => {
      if (event.dataTransfer?.files.length) event.preventDefault();
      take(event.dataTransfer?.files[0]);
    };
    show();
    return make("div", {}, hint("Paste it with its header row, or drop a CSV or .xlsx file anywhere on the page."), text, inUse, picker);
  }
}
