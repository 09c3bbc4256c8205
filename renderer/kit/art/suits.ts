import type { Suit } from '#shared/cards.ts';
import { PALETTE } from './palette.ts';

/** Each suit is 100 units tall, drawn about the origin. */
export const SUIT_PATHS: Record<Suit, string> = {
  clubs:
    'M0-50a22.5 22.5 0 0 1 17.5 36.6Q14.5-9.5 18.5-11A22.5 22.5 0 1 1 7 21.5Q3.5 16 4 22C5 36 9 44 18 50H-18C-9 44-5 36-4 22Q-3.5 16-7 21.5A22.5 22.5 0 1 1-18.5-11Q-14.5-9.5-17.5-13.4A22.5 22.5 0 0 1 0-50Z',
  diamonds: 'M0-52Q17-23 40 0Q17 23 0 52Q-17 23-40 0Q-17-23 0-52Z',
  hearts:
    'M0 49C-11 26-46 5-46-22C-46-37-36-47-23-47C-12-47-3-40 0-28C3-40 12-47 23-47C36-47 46-37 46-22C46 5 11 26 0 49Z',
  spades:
    'M0-51C11-30 44-13 44 12C44 25 35 33 24 33C15 33 8 29 3.5 21C4.5 35 9 44 18 50H-18C-9 44-4.5 35-3.5 21C-8 29-15 33-24 33C-35 33-44 25-44 12C-44-13-11-30 0-51Z',
};

const INKS: Record<Suit, { usual: string; fourColour: string }> = {
  clubs: { usual: PALETTE.black, fourColour: PALETTE.green },
  diamonds: { usual: PALETTE.red, fourColour: PALETTE.blue },
  hearts: { usual: PALETTE.red, fourColour: PALETTE.red },
  spades: { usual: PALETTE.black, fourColour: PALETTE.black },
};

export function suitInk(suit: Suit, fourColour: boolean): string {
  return fourColour ? INKS[suit].fourColour : INKS[suit].usual;
}
