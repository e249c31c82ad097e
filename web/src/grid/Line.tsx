// One row of a grid. An edit changes few rows, and the others are not drawn again.
import { Component, type VNode } from "preact";
import { pointKey } from "./drawing";
import { type Look, isSameLook, joined } from "./look";

const MOST_LETTERS_THAT_FIT = 16;

interface HeadingProps {
  /** Its row or its column is -1. */
  at: string;
  isOfRow: boolean;
  text: string;
  isNarrow?: boolean;
  isFocus: boolean;
}

export function Heading({ at, isOfRow, text, isNarrow, isFocus }: HeadingProps): VNode {
  return (
    <div
      role={isOfRow ? "rowheader" : "columnheader"}
      class={isNarrow ? "heading narrow" : "heading"}
      data-at={at}
      tabIndex={isFocus ? 0 : -1}
      aria-label={`${isOfRow ? "Row" : "Column"} ${text || "with no places"}`}
    >
      {text || "·"}
    </div>
  );
}

interface LineProps {
  room: number;
  row: number;
  head: string;
  looks: Look[];
  narrowColumns: boolean[];
  /** The columns of the cells that are picked up or being drawn. */
  markedColumns: number[];
  /** Of the cell that the Tab key comes to, if that is in this row. */
  focusColumn?: number;
}

const areSame = <Item,>(one: Item[], other: Item[], isSame: (a: Item, b: Item) => boolean = Object.is): boolean =>
  one.length === other.length && one.every((item, i) => isSame(item, other[i]));

export class Line extends Component<LineProps> {
  override shouldComponentUpdate(next: LineProps): boolean {
    const { head, looks, narrowColumns, markedColumns, focusColumn } = this.props;
    return !(
      head === next.head &&
      focusColumn === next.focusColumn &&
      areSame(markedColumns, next.markedColumns) &&
      areSame(narrowColumns, next.narrowColumns) &&
      areSame(looks, next.looks, isSameLook)
    );
  }

  render(): VNode {
    const { room, row, head, looks, focusColumn } = this.props;
    return (
      <div role="row" class="line">
        <Heading at={pointKey({ room, row, column: -1 })} isOfRow text={head} isFocus={focusColumn === -1} />
        {looks.map((look, column) => this.#cell(look, column))}
      </div>
    );
  }

  /** A screen reader reads its title, and not its parts. */
  #cell(look: Look, column: number): VNode {
    const { room, row, narrowColumns, markedColumns, focusColumn } = this.props;
    const { label, text, corner, badge, note, fill, ink, isLocked, isMoved, isFault } = look;
    const isMarked = markedColumns.includes(column);

    let classes = `cell ${look.classes}`;
    if (fill) classes += " filled";
    if (narrowColumns[column]) classes += " narrow";
    if (isMarked) classes += " marked";
    if (isFault) classes += " fault";
    if (note || isLocked || isMoved || isFault || isMarked) classes += " overlaid";

    return (
      <div
        role="gridcell"
        class={classes}
        style={{ background: fill, color: ink }}
        data-at={pointKey({ room, row, column })}
        tabIndex={column === focusColumn ? 0 : -1}
        title={joined(label, isLocked && "locked", isMoved && "changed", isFault && "breaks a rule")}
      >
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
          <span class={text.length > MOST_LETTERS_THAT_FIT ? "text long" : "text"} aria-hidden>
            {text}
          </span>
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
