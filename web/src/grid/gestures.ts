// Turns a mouse, a pen or a finger on the grid into taps and drags.
//
// A finger that moves at once is scrolling, and is left to the browser. To drag, it must first rest for a moment.
import { type Point, pointKey } from "./drawing";

const HOLD_MS = 350;
const WOBBLE_PIXELS = 10;

interface GestureListener {
  /** The cells of a drag so far, in order. Empty when there is none. */
  onTrail: (trail: Point[]) => void;
  onTap: (point: Point) => void;
  /** `end` is undefined if the drag was let go off the grid. */
  onDrag: (trail: Point[], end: Point | undefined) => void;
}

interface Press {
  pointerId: number;
  x: number;
  y: number;
  trail: Point[];
  isDragging: boolean;
  timer?: number;
}

/** A heading is at row or column -1. */
export function pointOf(target: EventTarget | null): Point | undefined {
  const at = target instanceof Element ? target.closest<HTMLElement>("[data-at]")?.dataset.at : undefined;
  if (!at) return undefined;

  const [room, row, column] = at.split(",").map(Number);
  return { room, row, column };
}

export const isHeading = ({ row, column }: Point): boolean => row < 0 || column < 0;

/** The cells after `from`, up to and with `to`. A quick drag reports only some of those that it crosses. */
function lineBetween(from: Point, to: Point): Point[] {
  if (from.room !== to.room) return [to];

  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.column - from.column));
  return Array.from({ length: steps }, (_, i) => ({
    room: to.room,
    row: Math.round(from.row + ((to.row - from.row) * (i + 1)) / steps),
    column: Math.round(from.column + ((to.column - from.column) * (i + 1)) / steps),
  }));
}

/** Gives a function that stops the watching. */
export function watchGestures(stage: HTMLElement, listener: GestureListener): () => void {
  let press: Press | undefined;

  function end(): void {
    clearTimeout(press?.timer);
    if (press?.isDragging) listener.onTrail([]);
    press = undefined;
  }

  function startDragging(): void {
    if (!press || isHeading(press.trail[0])) return;
    press.isDragging = true;
    listener.onTrail(press.trail);
  }

  function cellUnder({ clientX, clientY }: PointerEvent): Point | undefined {
    const element = document.elementFromPoint(clientX, clientY);
    const point = stage.contains(element) ? pointOf(element) : undefined;
    return point && !isHeading(point) ? point : undefined;
  }

  function onDown(event: PointerEvent): void {
    end();
    const point = pointOf(event.target);
    if (!point || event.button !== 0 || !event.isPrimary) return;

    press = { pointerId: event.pointerId, x: event.clientX, y: event.clientY, trail: [point], isDragging: false };
    if (event.pointerType === "mouse") startDragging();
    else press.timer = window.setTimeout(startDragging, HOLD_MS);
  }

  function onMove(event: PointerEvent): void {
    if (press?.pointerId !== event.pointerId) return;
    if (!press.isDragging) {
      if (Math.hypot(event.clientX - press.x, event.clientY - press.y) > WOBBLE_PIXELS) end();
      return;
    }

    const point = cellUnder(event);
    const last = press.trail[press.trail.length - 1];
    if (!point || pointKey(point) === pointKey(last)) return;

    press.trail = [...press.trail, ...lineBetween(last, point)];
    listener.onTrail(press.trail);
  }

  function onUp(event: PointerEvent): void {
    onMove(event);
    if (press?.pointerId !== event.pointerId) return;

    const { trail } = press;
    end();
    if (trail.length === 1) listener.onTap(trail[0]);
    else listener.onDrag(trail, cellUnder(event));
  }

  function holdPageStill(event: Event): void {
    if (press?.isDragging && event.cancelable) event.preventDefault();
  }

  /** A screen reader clicks without a pointer. */
  function onClick(event: MouseEvent): void {
    const point = pointOf(event.target);
    if (point && event.detail === 0) listener.onTap(point);
  }

  const stopper = new AbortController();
  const { signal } = stopper;
  stage.addEventListener("pointerdown", onDown, { signal });
  stage.addEventListener("click", onClick, { signal });
  stage.addEventListener("touchmove", holdPageStill, { signal, passive: false });
  stage.addEventListener("contextmenu", (event) => press && event.preventDefault(), { signal });
  addEventListener("pointermove", onMove, { signal });
  addEventListener("pointerup", onUp, { signal });
  addEventListener("pointercancel", end, { signal });
  return () => stopper.abort();
}
