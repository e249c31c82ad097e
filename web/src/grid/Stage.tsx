// The grids of a piece of work, under one tool. A drag may go from one grid to another.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Point, pointKey } from "./drawing";
import { isHeading, watchGestures } from "./gestures";
import { Grid } from "./Grid";
import type { Sheet, Tool } from "./look";

interface StageProps {
  sheets: Sheet[];
  tool: Tool;
  /** Classes of the style sheet, which give the cells their shape and size. */
  classes: string;
  zoom?: number;
}

/** All the cells under a heading, or else just the one cell. */
function cellsFor(point: Point, { looks }: Sheet): Point[] {
  if (point.row < 0) return looks.map((_, row) => ({ ...point, row }));
  if (point.column < 0) return looks[point.row].map((_, column) => ({ ...point, column }));
  return [point];
}

export function Stage({ sheets, tool, classes, zoom = 1 }: StageProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  const [trail, setTrail] = useState<Point[]>([]);
  const [first, setFirst] = useState<{ point: Point; toolId: string }>();
  const exists = ({ room, row, column }: Point): boolean => sheets[room]?.looks[row]?.[column] !== undefined;
  const picked = first?.toolId === tool.id && exists(first.point) ? first.point : undefined;

  function pair(one: Point, other: Point): void {
    setFirst(undefined);
    if (pointKey(one) !== pointKey(other)) tool.pair?.(one, other);
  }

  function onTap(point: Point): void {
    if (tool.paint) tool.paint(cellsFor(point, sheets[point.room]));
    else if (isHeading(point)) return;
    else if (tool.tap) tool.tap(point);
    else if (picked) pair(picked, point);
    else setFirst({ point, toolId: tool.id });
  }

  function onDrag(points: Point[], end: Point | undefined): void {
    if (tool.paint) tool.paint(points.filter(exists));
    else if (end && exists(points[0])) pair(points[0], end);
  }

  // A gesture outlasts a render, so its watcher looks up the handlers when it needs them.
  const latest = useRef({ onTap, onDrag });
  latest.current = { onTap, onDrag };
  useLayoutEffect(() => {
    if (!element.current) return undefined;
    return watchGestures(element.current, {
      onTrail: setTrail,
      onTap: (point) => latest.current.onTap(point),
      onDrag: (points, end) => latest.current.onDrag(points, end),
    });
  }, []);

  const lit = tool.paint ? trail : [...trail.slice(0, 1), ...trail.slice(-1)];
  const marked = picked ? [...lit, picked] : lit;
  return (
    <div
      ref={element}
      class={`stage ${classes} ${tool.paint ? "painting" : "arranging"}`}
      style={{ "--zoom": zoom }}
      onKeyDown={(event) => event.key === "Escape" && setFirst(undefined)}
    >
      {sheets.map((sheet, room) => (
        <div key={room}>
          {sheet.caption && <h3 class="caption">{sheet.caption}</h3>}
          <Grid sheet={sheet} room={room} marked={marked} onPress={onTap} />
        </div>
      ))}
    </div>
  );
}
