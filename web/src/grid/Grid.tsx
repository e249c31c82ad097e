// One grid, with its row and column headings. It is one stop for the Tab key, and the arrow keys move within it.
import { Component, type VNode } from "preact";
import { useState } from "preact/hooks";
import { type Point, pointKey } from "./drawing";
import { pointOf } from "./gestures";
import type { Look, Sheet } from "./look";

const NARROW_SHARE = 0.45;
const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface CellProps extends Look {
  at: string;
  isNarrow?: boolean;
  isFocus: boolean;
  isMarked: boolean;
}

/** A grid has up to 10,000 of these, and an edit changes few. */
class GridCell extends Component<CellProps> {
  override shouldComponentUpdate(next: CellProps): boolean {
    const names = Object.keys({ ...next, ...this.props }) as (keyof CellProps)[];
    return names.some((name) => next[name] !== this.props[name]);
  }

  render(): VNode {
    const { at, label, text, corner, badge, note, fill, ink, isLocked, isMoved, isFault } = this.props;
    const { classes, isNarrow, isMarked, isFocus } = this.props;
    const states = [isNarrow && "narrow", isMarked && "marked", isFault && "fault", fill && "filled"];
    const told = [label, isLocked && "locked", isMoved && "changed", isFault && "breaks a rule"]
      .filter(Boolean)
      .join(", ");

    return (
      <div
        role="gridcell"
        class={["cell", classes, ...states].filter(Boolean).join(" ")}
        style={{ "--fill": fill, "--on-fill": ink }}
        data-at={at}
        tabIndex={isFocus ? 0 : -1}

        title={told}
      >
        <span class="unseen">{told}</span>
        {corner && (
          <span class="corner" aria-hidden>
            {corner}
          </span>
        )}
        {badge && (
          <span class="badge" aria-hidden>
            {badge}
          </span>
        )}
        {text && (
          <bdi class="text" aria-hidden>
            {text}
          </bdi>
        )}
        {note && (
          <span class="note" aria-hidden>
            {note}
          </span>
        )}
        {isLocked && <span class="lock" />}
        {isMoved && <span class="moved" />}
      </div>
    );
  }
}

interface GridProps {
  sheet: Sheet;
  room: number;
  /** The keys of the cells that are picked up or being drawn. */
  marked: Set<string>;
  onPress: (point: Point) => void;
}

export function Grid({ sheet, room, marked, onPress }: GridProps): VNode {
  const { looks, narrowColumns = [] } = sheet;
  const [rows, columns] = [looks.length, looks[0].length];
  const [visited, setVisited] = useState({ row: 0, column: 0 });
  const focus = pointKey({ room, row: Math.min(visited.row, rows - 1), column: Math.min(visited.column, columns - 1) });

  function onKeyDown(event: KeyboardEvent): void {
    const point = pointOf(event.target);
    if (!point || event.ctrlKey || event.metaKey || event.altKey) return;

    const jumps: Record<string, [number, number]> = { Home: [0, -point.column], End: [0, columns - 1 - point.column] };
    const step = ARROWS[event.key] ?? jumps[event.key];
    if (step) {
      const next = pointKey({ room, row: point.row + step[0], column: point.column + step[1] });
      (event.currentTarget as HTMLElement).querySelector<HTMLElement>(`[data-at="${next}"]`)?.focus();
    } else if (event.key === " " || event.key === "Enter") {
      onPress(point);
    } else {
      return;
    }
    event.preventDefault();
  }

  function heading(row: number, column: number, text: string): VNode {
    const at = pointKey({ room, row, column });
    const isOfRow = column < 0;
    return (
      <div
        role={isOfRow ? "rowheader" : "columnheader"}
        class={`heading${narrowColumns[column] ? " narrow" : ""}`}
        data-at={at}
        tabIndex={at === focus ? 0 : -1}
        aria-label={`${isOfRow ? "Row" : "Column"} ${text || "with no places"}`}
      >
        {text || "·"}
      </div>
    );
  }

  const width = columns - narrowColumns.filter(Boolean).length * (1 - NARROW_SHARE);
  const front = <p class="front">Front</p>;
  return (
    <div class="frame">
      <div class="sheet" style={{ "--rows": rows, "--columns": width, "--narrow": NARROW_SHARE }}>
        {sheet.front === "top" && front}
        <div
          role="grid"
          aria-label={sheet.name}
          onKeyDown={onKeyDown}
          onFocusIn={(event) => setVisited(pointOf(event.target) ?? visited)}
        >
          <div role="row" class="headings">
            <div role="gridcell" class="heading origin" />
            {looks[0].map((_, column) => heading(-1, column, sheet.columnHeads?.[column] ?? String(column + 1)))}
          </div>
          {looks.map((line, row) => (
            <div role="row" class="line" key={row}>
              {heading(row, -1, sheet.rowHeads?.[row] ?? String(row + 1))}
              {line.map((look, column) => {
                const at = pointKey({ room, row, column });
                const states = { isNarrow: narrowColumns[column], isFocus: at === focus, isMarked: marked.has(at) };
                return <GridCell key={column} {...look} {...states} at={at} />;
              })}
            </div>
          ))}
        </div>
        {sheet.front === "bottom" && front}
      </div>
    </div>
  );
}
