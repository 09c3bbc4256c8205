/** The inks of the printed things on the table. The scripts in build/art use them too. */
export const PALETTE = {
  ivory: '#fbf6e9',
  cardEdge: '#c9bfa5',
  black: '#191a21',
  red: '#bd1f2d',
  blue: '#1757b8',
  green: '#14743a',
  navy: '#1f3560',
  wine: '#6b1422',
  gold: '#d4b46a',
  deepGold: '#a9853a',
} as const;
