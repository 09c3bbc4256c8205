import { stringify } from 'csv-stringify/sync';
import { keyOf, type Grid, type List, type Sheet } from '#shared/sheet.ts';
import { Coach } from '#engine/coach.ts';
import { ENGINES } from '#engine/games/registry.ts';
import type { Typed } from './flags.ts';
import type { Terminal } from './game.ts';
import { columns, paintFor, print, printJson, writeOutput } from './output.ts';
import { reading } from './usage.ts';

export interface ChartOptions {
  json?: boolean;
  csv?: boolean;
}

export function chart(terminal: Terminal, options: ChartOptions, typed: Typed): void {
  const { sheet, json, rows } = reading(null, () => terminal.chart(typed, new Coach(ENGINES)));
  if (options.json) printJson(json);
  else if (options.csv) writeOutput(toCsv(rows));
  else print(toLines(sheet));
}

/** A row leaves empty the columns that it has no use for. */
function toCsv(rows: object[]): string {
  const names = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  return stringify(rows, { header: true, columns: names, cast: { boolean: String } });
}

function toLines(sheet: Sheet): string[] {
  const paint = paintFor(process.stdout);
  const gridLines = ({ title, columns: heads, rows }: Grid): string[] => [
    '',
    paint('bold', title),
    ...columns(`r${'l'.repeat(heads.length)}`, [
      ['', ...heads.map((head) => paint('dim', head.padEnd(2)))],
      ...rows.map(({ name, marks }) => [paint('dim', name), ...marks.map(({ text }) => text)]),
    ]),
  ];
  const listLines = ({ title, lines }: List): string[] => [
    '',
    paint('bold', title),
    ...columns('lll', lines),
  ];
  return [
    paint('bold', sheet.title),
    sheet.rules,
    ...sheet.panels.flatMap(({ grids, list, note }) => [
      ...grids.flatMap(gridLines),
      ...(list ? listLines(list) : []),
      ...(note ? [note] : []),
    ]),
    '',
    ...columns(
      'll',
      keyOf(sheet).map(({ text, meaning = '' }) => [text, meaning]),
    ),
    '',
    sheet.reading,
  ];
}
