// Rows, columns and rooms are known by keys, so that a name can change without anything else following it.
import * as v from "valibot";

export const KeySchema = v.pipe(v.string(), v.regex(/^k[0-9a-z]+$/));

export function newKey(): string {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return `k${(high >>> 16).toString(36)}${low.toString(36)}`;
}

export const wholeNumber = (least: number, most: number = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
