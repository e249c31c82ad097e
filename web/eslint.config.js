import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import globals from "globals";
import typescript from "typescript-eslint";

/** The folders of src/, the lowest first. Each may import only from the layers before its own. */
const LAYERS = [
  ["engine"],
  ["work"],
  ["ui"],
  ["grid", "table"],
  ["exam", "quilt", "cabin", "puzzle", "contest"],
  ["version1"],
  ["screens"],
];

function importRule(folder, layer) {
  const allowed = ["examples", ...LAYERS.slice(0, layer).flat()];
  const pattern = {
    regex: `^\\.\\./(?!(${allowed.join("|")})(/|$))`,
    message: `src/${folder} may import only from the layers before it in eslint.config.js.`,
  };
  return {
    files: [`src/${folder}/**/*.{ts,tsx}`],
    rules: { "no-restricted-imports": ["error", { patterns: [pattern] }] },
  };
}

export default [
  js.configs.recommended,
  ...typescript.configs.recommended,
  hooks.configs["recommended-latest"],
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  ...LAYERS.flatMap((folders, layer) => folders.map((folder) => importRule(folder, layer))),
];
