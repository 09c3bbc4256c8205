/** Where the cards of a hand lie. All lengths are in em, from the middle of the hand's foot. */

export const CARD_HEIGHT = 7 / 5;

export interface Fan {
  /** Of each card's bottom left corner; `y` grows upwards. */
  places: { x: number; y: number }[];
  rows: number;
  width: number;
  height: number;
}

/** The shares of a card's width and height that hold its rank and suit. */
const INDEX_WIDTH = 0.26;
const INDEX_HEIGHT = 0.32;
/** With room to spare, cards lie side by side. */
const WIDEST_STEP = 1.05;

/** Cards close up as the hand grows, then start another row, and never hide an index. */
export function fan(count: number, cardWidth: number, room: number): Fan {
  const perRow = Math.min(count, 1 + Math.floor((room - cardWidth) / (cardWidth * INDEX_WIDTH)));
  const step = Math.min(cardWidth * WIDEST_STEP, (room - cardWidth) / Math.max(1, perRow - 1));
  const rows = count === 0 ? 1 : Math.ceil(count / perRow);
  const rise = cardWidth * CARD_HEIGHT * INDEX_HEIGHT;
  const width = cardWidth + step * Math.max(0, perRow - 1);
  const places = Array.from({ length: count }, (_, index) => ({
    x: (index % perRow) * step - width / 2,
    y: (rows - 1 - Math.floor(index / perRow)) * rise,
  }));
  return { places, rows, width, height: cardWidth * CARD_HEIGHT + (rows - 1) * rise };
}

/** The width of card at which this many just keep to one row. */
export function widestInOneRow(count: number, room: number): number {
  return Math.floor((100 * room) / (1 + INDEX_WIDTH * (count - 1)) - 1) / 100;
}
