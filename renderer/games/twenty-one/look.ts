export const BAIZE = { '--felt-light': '#6e2742', '--felt': '#521a31', '--felt-dark': '#2d0c1b' };
