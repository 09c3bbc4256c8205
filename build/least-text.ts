/** A step of the build that keeps small print readable, however far its container shrinks. */
interface Declaration {
  value: string;
}

/** A size in em or rem, alone or in the `font` shorthand. */
const SIZE = /^((?:[\w-]+ )*?)([\d.]+r?em)\b/;

function addFloor(declaration: Declaration): void {
  declaration.value = declaration.value.replace(SIZE, '$1max($2, var(--least))');
}

/** Turns `font-size: 0.8em` into `max(0.8em, var(--least))`. See `renderer/styles/tokens.css`. */
export const leastText = {
  postcssPlugin: 'least-text',
  Declaration: { font: addFloor, 'font-size': addFloor },
};
