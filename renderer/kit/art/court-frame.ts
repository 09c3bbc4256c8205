/** Where a court figure lies on the card. */
export const COURT_BOX = { x: -92, y: -148, width: 184, height: 296 } as const;

/** That box, with two corners cut away for the indices. */
export const COURT_FRAME =
  'M-66-148H87q5 0 5 5V62H78q-12 0-12 12V148H-87q-5 0-5-5V-62H-78q12 0 12-12Z';
