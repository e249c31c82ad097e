// The fields that make a drawing larger or smaller.
import type { VNode } from "preact";
import { NumberField } from "../ui/fields";
import { type Drawing, MOST_SIDE, resized } from "./drawing";

interface SizeProps {
  drawing: Drawing;
  mostColumns?: number;
  onChange: (drawing: Drawing) => void;
}

export function SizeFields({ drawing, mostColumns = MOST_SIDE, onChange }: SizeProps): VNode {
  const { rows, columns } = drawing;
  return (
    <>
      <NumberField
        label="Rows"
        value={rows}
        most={MOST_SIDE}
        onChange={(to) => onChange(resized(drawing, to, columns))}
      />
      <NumberField
        label="Columns"
        value={columns}
        most={mostColumns}
        onChange={(to) => onChange(resized(drawing, rows, to))}
      />
    </>
  );
}
