/** The inks of each card back. `build/art/cards.ts` draws the pictures from them. */
import type { Back } from '#shared/ladder.ts';
import { PALETTE } from './palette.ts';

export type BackName = Back | 'house';

const { gold, ivory, wine } = PALETTE;

export const BACK_INKS: Record<BackName, { ground: string; shade: string; ink: string }> = {
  house: { ground: wine, shade: '#450b16', ink: gold },
  // A young leaf's green, to stand out from the dark felt on which it is won.
  ivy: { ground: '#4f9a35', shade: '#1f5a1c', ink: '#fbf6d2' },
  sapphire: { ground: '#1747a6', shade: '#0c2662', ink: '#dce6f7' },
  onyx: { ground: '#1c1c21', shade: '#060608', ink: gold },
  ivory: { ground: '#efe3c4', shade: ivory, ink: wine },
  gilt: { ground: '#d2a943', shade: '#f0d788', ink: '#4a2f08' },
};
