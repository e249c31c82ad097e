// One grid, with its row and column headings. It is one stop for the Tab key, and the arrow keys move within it.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Point, pointKey } from "./drawing";
import { pointOf } from "./gestures";
import { Heading, Line } from "./Line";
import type { Sheet } from "./look";

/** The width of an aisle, in cells. */
const NARROW_SHARE = 0.45;

interface GridProps {
  sheet: Sheet;
  room: number;
  /** The cells that are picked up or being drawn. */
  marked: Point[];
  onPress: (point: Point) => void;
}

/** Undefined if the key moves nothing. */
function pointAfter(key: string, point: Point, columns: number): Point | undefined {
  const { row, column } = point;
  const changes: Record<string, Partial<Point>> = {
    ArrowUp: { row: row - 1 },
    ArrowDown: { row: row + 1 },
    ArrowLeft: { column: column - 1 },
    ArrowRight: { column: column + 1 },
    Home: { column: 0 },
    End: { column: columns - 1 },
  };
  return key in changes ? { ...point, ...changes[key] } : undefined;
}

export function Grid({ sheet, room, marked, onPress }: GridProps): VNode {
  const { looks, narrowColumns = [] } = sheet;
  const [rows, columns] = [looks.length, looks[0].length];
  const [visited, setVisited] = useState({ row: 0, column: 0 });
  const focus = { row: Math.min(visited.row, rows - 1), column: Math.min(visited.column, columns - 1) };

  function onKeyDown(event: KeyboardEvent): void {
    const point = pointOf(event.target);
    if (!point || event.ctrlKey || event.metaKey || event.altKey) return;

    const next = pointAfter(event.key, point, columns);
    const isPress = event.key === " " || event.key === "Enter";
    if (next || isPress) event.preventDefault();

    if (isPress) onPress(point);
    if (next) (event.currentTarget as HTMLElement).querySelector<HTMLElement>(`[data-at="${pointKey(next)}"]`)?.focus();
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
            {looks[0].map((_, column) => (
              <Heading
                key={column}
                at={pointKey({ room, row: -1, column })}
                isOfRow={false}
                text={sheet.columnHeads?.[column] ?? String(column + 1)}
                isNarrow={narrowColumns[column]}
                isFocus={focus.row === -1 && focus.column === column}
              />
            ))}
          </div>
          {looks.map((line, row) => (
            <Line
              key={row}
              room={room}
              row={row}
              head={sheet.rowHeads?.[row] ?? String(row + 1)}
              looks={line}
              narrowColumns={narrowColumns}
              markedColumns={marked
                .filter((point) => point.room === room && point.row === row)
                .map(({ column }) => column)}
              focusColumn={focus.row === row ? focus.column : undefined}
            />
          ))}
        </div>
        {sheet.front === "bottom" && front}
      </div>
    </div>
  );
}
