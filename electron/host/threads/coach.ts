import type { Coach } from '#engine/coach.ts';
import { SHELF } from './shelf.ts';
import { Thread, type Promised } from './thread.ts';

/** The coach as the host reaches it: on its own thread, so that solving never blocks the table. */
export type AsyncCoach = Promised<
  Pick<Coach, 'advise' | 'hint' | 'move' | 'bet' | 'gradeBet' | 'strategy' | 'edge' | 'prepare'> &
    Pick<Coach, 'firstPlaces' | 'adviseBet' | 'adviseMove'>
>;

export function startCoach(): Thread<Coach> {
  return new Thread<Coach>('coach', SHELF);
}
