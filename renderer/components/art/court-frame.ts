/** Where a court figure lies on the card. */
export const COURT_BOX = { x: -96, y: -152, width: 192, height: 304 } as const;

/** That box, with two corners cut away for the indices. */
export const COURT_FRAME =
  'M-62-152H90q6 0 6 6V60H74q-12 0-12 12V152H-90q-6 0-6-6V-60H-74q12 0 12-12Z';
