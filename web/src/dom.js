// Making elements. Text only ever goes in as text nodes and properties, never as markup.

/**
 * A key with a hyphen, such as "aria-label", is an attribute; any other is a property.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} settings
 * @param {...(Node | string)} children
 */
export function make(tag, settings = {}, ...children) {
  const element = document.createElement(tag);
  for (const [key, value] of Object.entries(settings)) {
    if (key.includes("-") || key === "role" || key === "list") element.setAttribute(key, String(value));
    else Reflect.set(element, key, value);
  }
  element.append(...children);
  return element;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(title: string, ...children: (Node | string)[]) => HTMLElement} */
export const group = (title, ...children) => make("fieldset", {}, make("legend", {}, title), ...children);

/** @param {string} text */
export const hint = (text) => make("p", { className: "hint" }, text);
