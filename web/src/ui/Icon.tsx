import type { VNode } from "preact";

const PATHS = {
  undo: "M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H9",
  redo: "m13 4 4 4-4 4m4-4H8a4.5 4.5 0 0 0 0 9h3",
  plus: "M10 4v12M4 10h12",
  minus: "M4 10h12",
  cross: "m5 5 10 10M15 5 5 15",
  left: "m12 4-6 6 6 6",
  right: "m8 4 6 6-6 6",
  down: "m6 8 4 4 4-4",
  good: "m4 10.5 4 4 8-9",
  warning: "M10 4v8m0 3.5v.5",
  bad: "m5 5 10 10M15 5 5 15",
  quiet: "M10 9v7m0-11.5V5",
};

export function Icon({ name }: { name: keyof typeof PATHS }): VNode {
  return (
    <svg class="glyph" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** An L-tromino and its hole. */
export function Logo(): VNode {
  return (
    <svg class="logo" viewBox="0 0 20 20" aria-hidden="true">
      <path d="M1 1h18v8H9v10H1z" fill="var(--accent)" />
      <path d="M11 11h8v8h-8z" fill="#e69f00" />
    </svg>
  );
}
