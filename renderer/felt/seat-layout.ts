/** How the seats share the felt. Lengths are in the felt's em. */
import type { Setup } from '#shared/round.ts';

export interface SeatLayout {
  cardWidth: number;
  dealerCardWidth: number;
  /** The width that one seat's hand may take. */
  room: number;
  /** Seats are close enough that those not in play should step back, and totals go below. */
  crowded: boolean;
  /** By seat: the middle as a percentage of the width, and the arc's height. */
  places: { left: number; rise: number }[];
}

export const FELT_WIDTH = 64;
const SEATED_WIDTH = 58.8;
const WIDEST_PITCH = 24;
/** A single seat has the whole table: four of its cards lie side by side. */
const SOLO_PITCH = 34;
const GAP = 0.3;
const BADGE_ROOM = 3.2;
/** The table's front edge is half an ellipse, this deep. */
const ARC_DEPTH = 13;

function cardWidthFor(seats: number): number {
  if (seats === 1) return 7.4;
  return seats <= 3 ? 6.2 : 5.3;
}

/** From the left. A tournament's entrants keep their chairs, while the first turn moves round. */
export function chairOf(seat: number, { tournament }: Pick<Setup, 'tournament'>): number {
  const { entrants = [] } = tournament ?? {};
  const own = entrants[seat];
  return own === undefined ? seat : entrants.filter((entrant) => entrant < own).length;
}

export function seatLayout(seats: number, setup: Pick<Setup, 'tournament'> = {}): SeatLayout {
  const pitch = seats === 1 ? SOLO_PITCH : Math.min(WIDEST_PITCH, SEATED_WIDTH / seats);
  const places = Array.from({ length: seats }, (_, seat) => {
    const across = ((chairOf(seat, setup) - (seats - 1) / 2) * pitch) / (FELT_WIDTH / 2);
    return { left: 50 + 50 * across, rise: ARC_DEPTH * (1 - Math.sqrt(1 - across ** 2)) };
  });
  const crowded = seats > 3;
  return {
    cardWidth: cardWidthFor(seats),
    dealerCardWidth: seats === 1 ? 5.9 : 5.1,
    room: crowded ? pitch - GAP : pitch - BADGE_ROOM,
    crowded,
    places,
  };
}
