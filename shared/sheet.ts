/** A chart as it is carried away, already in words. Paper and the terminal both set it out. */
import type { Place } from './chart.ts';
import { t } from './words/say.ts';

export const PAPERS = ['A4', 'Letter'] as const;
export type Paper = (typeof PAPERS)[number];

export const SHEET_SIZES = ['page', 'wallet'] as const;
export type SheetSize = (typeof SHEET_SIZES)[number];

/** Shades of black, far enough apart for any printer. The letter alone says it all. */
export type Tone = 'faint' | 'white' | 'light' | 'dark' | 'black' | 'ringed';

export interface SheetMark {
  text: string;
  tone: Tone;
  /** For the key. A mark without one explains itself. */
  meaning?: string;
  /** What a dot in its corner stands for, if it has one. */
  dot?: string;
}

export interface Grid {
  title: string;
  columns: string[];
  rows: { name: string; marks: SheetMark[] }[];
}

export interface List {
  title: string;
  /** Each is a situation, and then what to do in it. */
  lines: string[][];
  /** On a full page its lines stand side by side, each reading downward. */
  isStrip?: boolean;
}

/** What belongs together: a face of the wallet card, or a part of the page. */
export interface Panel {
  grids: Grid[];
  list?: List;
  /** What cannot be read without. */
  note?: string;
}

export interface Sheet {
  title: string;
  rules: string;
  panels: Panel[];
  /** How to read it, where there is room. */
  reading: string;
}

interface GridWords<Cell> {
  title: string;
  markOf(cell: Cell): SheetMark;
  columnName(column: number): string;
  /** Of the rows from one to another, which say the same. */
  rowName?(first: number, last: number): string;
  /** Of a row that the next may not join. */
  standsAlone?(row: number): boolean;
}

export function spanName(first: number, last: number): string {
  return t('paper.span', { first, last, rows: last - first + 1 });
}

/** Neighbouring rows that say the same become one, which leaves less to learn. */
export function gridOf<Cell extends Place>(cells: Cell[], words: GridWords<Cell>): Grid {
  const { title, markOf, columnName, rowName = spanName, standsAlone } = words;
  const runs: { first: number; last: number; marks: SheetMark[] }[] = [];
  for (const row of new Set(cells.map(({ row }) => row))) {
    const marks = cells.filter((cell) => cell.row === row).map(markOf);
    const run = runs.at(-1);
    if (run && !standsAlone?.(run.last) && JSON.stringify(run.marks) === JSON.stringify(marks))
      run.last = row;
    else runs.push({ first: row, last: row, marks });
  }
  return {
    title,
    columns: [...new Set(cells.map(({ column }) => column))].map(columnName),
    rows: runs.map(({ first, last, marks }) => ({ name: rowName(first, last), marks })),
  };
}

export function marksIn({ panels }: Sheet): SheetMark[] {
  return panels.flatMap(({ grids }) =>
    grids.flatMap(({ rows }) => rows.flatMap((row) => row.marks)),
  );
}

/** Each mark that the sheet uses and that needs explaining, once. */
export function keyOf(sheet: Sheet): SheetMark[] {
  const explained = marksIn(sheet).filter(({ meaning }) => meaning);
  const marks = new Map(explained.map(({ dot, ...mark }) => [mark.text, mark]));
  return [...marks.values()].sort((first, second) => first.text.localeCompare(second.text));
}
