/** What sets this table apart at a glance. */
import type { ChipValue } from '#renderer/kit/art/chips.ts';

export const BAIZE = { '--felt-light': '#1c568a', '--felt': '#13406b', '--felt-dark': '#0a2440' };

/** Bets go in tens. */
export const CHIPS: readonly ChipValue[] = [10, 20, 50, 100];
