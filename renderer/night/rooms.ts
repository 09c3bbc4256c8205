/** Who deals each of a night's tables, and on what cloth. The way leads up the peerage. */
import { DUKE } from '#renderer/people/figures.ts';
import type { Felt } from '#shared/ladder.ts';

export interface NightRoom {
  dealer: string;
  felt: Felt;
}

const ON_THE_WAY: NightRoom[] = [
  { dealer: 'The Steward', felt: 'plum' },
  { dealer: 'The Baron', felt: 'slate' },
  { dealer: 'The Viscount', felt: 'moss' },
  { dealer: 'The Countess', felt: 'ember' },
  { dealer: 'The Marquis', felt: 'slate' },
  { dealer: 'The Duchess', felt: 'plum' },
];

/** `table` counts from 0. */
export function roomOf(table: number, tables: number): NightRoom {
  if (table === tables - 1) return { dealer: DUKE, felt: 'royal' };
  return ON_THE_WAY[table % ON_THE_WAY.length] as NightRoom;
}
