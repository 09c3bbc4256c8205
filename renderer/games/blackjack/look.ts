/** What sets this table apart at a glance. */
export const BAIZE = { '--felt-light': '#1c568a', '--felt': '#13406b', '--felt-dark': '#0a2440' };
