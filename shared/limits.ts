/** The most that may come in from outside, over the bridge or from a file. */

export const LONGEST_TEXT = 1000;
export const LONGEST_LIST = 64;
export const MOST_PLAYERS = 1000;
