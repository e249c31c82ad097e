// How old the passengers are, for the grid to show. The library's answer does not say.
import { localEngine } from "../engine/library";
import { AGE_UNITS } from "../table/import";
import { type Row, valueOf } from "../table/table";
import type { CabinJob } from "./job";

/** From such as "7", "7 years" or "18 months". The library knows more words, and those give undefined here. */
function statedYears(text: string): number | undefined {
  const [, amount, word] = /^(\d+)[\d.,]* ?(.*)$/.exec(text.toLowerCase()) ?? [];
  if (!amount) return undefined;
  if (word === "" || word.startsWith("y")) return Number(amount);

  const unit = AGE_UNITS.find(({ name }) => word.startsWith(name));
  return unit && Math.floor(Number(amount) / unit.inYear);
}

/** Unless the user has chosen, the day comes first if all the dates can be read so. The library refuses a doubtful list. */
function dateOrderOf({ list, date, dateOrder }: CabinJob): "dmy" | "mdy" {
  if (dateOrder) return dateOrder;

  const births = list.rows.map((row) => valueOf(list, row, "born")).filter(Boolean);
  return births.every((born) => localEngine().ageOn(date, born, "dmy") !== undefined) ? "dmy" : "mdy";
}

/** Gives whole years, if they are known. Where an age and a date of birth disagree, the younger counts. */
export function ageFinder(job: CabinJob): (row: Row) => number | undefined {
  const order = dateOrderOf(job);

  return (row) => {
    const stated = statedYears(valueOf(job.list, row, "age"));
    const born = valueOf(job.list, row, "born");
    const reckoned = born ? localEngine().ageOn(job.date, born, order) : undefined;
    return stated === undefined ? reckoned : Math.min(stated, reckoned ?? stated);
  };
}
