import stringWidth from 'string-width';

/** Lines up rows by the width that they take on screen. `alignment` has an l or an r for each column. */
export function columns(alignment: string, rows: string[][]): string[] {
  const widths = Array.from(alignment, (_, column) =>
    Math.max(...rows.map((row) => stringWidth(row[column] ?? ''))),
  );
  const pad = (cell: string, column: number): string => {
    const room = ' '.repeat((widths[column] ?? 0) - stringWidth(cell));
    return alignment[column] === 'r' ? room + cell : cell + room;
  };
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}
