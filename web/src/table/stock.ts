// Advice about versions or fabrics. The library gives it only in a reason's words, since it cannot rewrite a file.
import { type Role, type Table, withNewRows, withValues } from "./table";

export const COUNT: Role = { name: "count", label: "How many" };

interface StockAdvice {
  label: string;
  table: Table;
}

function otherCounts(reason: string, table: Table, names: string[]): StockAdvice[] {
  const list = /; a stock with the counts (.*?) would do/.exec(reason)?.[1];
  if (!list) return [];

  // A long list is cut short, and is then of no use.
  const counts: string[] = [];
  let rest = `${list},`;
  for (const name of names) {
    const count = rest.startsWith(`${name}=`) ? /^\d+(?=,)/.exec(rest.slice(name.length + 1))?.[0] : undefined;
    if (count === undefined) return [];

    counts.push(count);
    rest = rest.slice(`${name}=${count},`.length);
  }

  return [
    {
      label: `Use ${names.map((name, i) => `${counts[i]} of ${name}`).join(", ")}`,
      table: withValues(table, COUNT, (row) => counts[table.rows.indexOf(row)]),
    },
  ];
}

function moreRows(reason: string, table: Table, plural: string): StockAdvice[] {
  const enough = Number(/; a stock of (\d+) \w+ would do/.exec(reason)?.[1] ?? 0);
  if (enough <= table.rows.length) return [];
  return [{ label: `Use ${enough} ${plural}`, table: withNewRows(table, enough - table.rows.length) }];
}

export const stockAdvice = (reason: string, table: Table, names: string[], plural: string): StockAdvice[] => [
  ...moreRows(reason, table, plural),
  ...otherCounts(reason, table, names),
];
