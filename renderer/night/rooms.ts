/** Who deals each of a night's tables, and on what cloth. The way leads up the peerage. */
import { dealerAt, DUKE } from '#renderer/people/figures.ts';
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

const DUKES_OWN: NightRoom = { dealer: DUKE, felt: 'royal' };

/** `table` counts from 0. A dealer gives up their name to a `guest` who has it. */
export function roomOf(table: number, tables: number, guest = ''): NightRoom {
  const { dealer, felt } =
    table === tables - 1 ? DUKES_OWN : (ON_THE_WAY[table % ON_THE_WAY.length] as NightRoom);
  return { dealer: dealerAt([{ name: guest }], dealer), felt };
}
