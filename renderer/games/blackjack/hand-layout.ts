/** Where a seat's hands lie. Lengths are in the felt's em, from the middle of the seat's foot. */
import { CARD_HEIGHT, fan, widestInOneRow } from '#renderer/felt/fan.ts';

export interface HandPlace {
  x: number;
  y: number;
  room: number;
  cardWidth: number;
}

export interface HandLayout {
  places: HandPlace[];
  /** The hands lie in rows that overlap, each showing its cards' corners and its label. */
  stacked: boolean;
}

const NARROWEST_HAND = 7.2;
/** Between two hands that have all the room they want. */
const WIDE_GAP = 2.4;
const GAP = 0.9;
const NARROWEST_CARD = 2.5;
/** By the number of rows, from two. */
const ROWS = [
  { card: 3.7, pitch: 5.6 },
  { card: 3.2, pitch: 3.9 },
  { card: 2.9, pitch: 3.1 },
];

/** `counts` is how many cards each hand has. Hands read as lines of text do. */
export function handLayout(counts: number[], seatRoom: number, widestCard: number): HandLayout {
  const fitting = Math.max(1, Math.floor(seatRoom / NARROWEST_HAND));
  const rows = Math.ceil(counts.length / fitting);
  const columns = Math.ceil(counts.length / rows);
  const wanted = fan(Math.max(2, ...counts), widestCard, Infinity).width + WIDE_GAP;
  const across = columns === 1 ? seatRoom : Math.min(wanted, seatRoom / columns);
  const room = columns === 1 ? across : across - GAP;
  const { card, pitch } = ROWS[rows - 2] ?? { card: widestCard, pitch: 0 };
  const places = counts.map((count, index) => {
    const cardWidth = Math.max(
      NARROWEST_CARD,
      Math.min(card, widestInOneRow(Math.max(count, 2), room)),
    );
    // Stacked hands hang from a common top edge, however small their cards have become.
    const lift = rows > 1 ? (card - cardWidth) * CARD_HEIGHT : 0;
    return {
      x: ((index % columns) - (columns - 1) / 2) * across,
      y: (rows - 1 - Math.floor(index / columns)) * pitch + lift,
      room,
      cardWidth,
    };
  });
  return { places, stacked: rows > 1 };
}
