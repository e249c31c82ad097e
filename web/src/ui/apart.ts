import { nearness } from "../work/words";
import type { Choices } from "./fields";

const ON_SQUARES = ["diagonals", "line=2", "within=2", "line=3", "within=3", "row", "column"];
const ON_SIX_SIDES = ["within=2", "within=3", "row"];

/** Values of --apart beyond sharing a side. Advice may have set one that is not usually offered. */
export function apartChoices(present: string, hasSixSides = false): Choices {
  const rules = new Set([...(hasSixSides ? ON_SIX_SIDES : ON_SQUARES), present]);
  return [...rules].filter((rule) => rule && rule !== "sides").map((rule) => [rule, nearness(rule)]);
}
