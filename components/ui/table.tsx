import type { ReactNode } from "react";

/** The head decides how many columns there are: a row's further cells are left out. */
export function Table({
  head,
  rows,
}: {
  head: ReactNode[];
  rows: { key: string; cells: ReactNode[] }[];
}): ReactNode {
  const columns = [...head.keys()];
  return (
    <table className="w-full text-left tabular-nums [&_td,&_th]:px-3 [&_td,&_th]:py-1.5">
      <thead className="text-xs text-muted">
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col" className="font-medium">
              {head[column]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, cells }) => (
          <tr key={key} className="border-t">
            {columns.map((column) => (
              <td key={column}>{cells[column]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
