/** The play-outs' chance. It is seeded by the position, so one position has one answer. */
export class Dice {
  constructor(public state: number) {}

  /** From 0 up to 1. It is a counter through a mixer, so any state is a good seed. */
  next(): number {
    let mixed = (this.state = (this.state + 0x9e3779b9) | 0);
    mixed = Math.imul(mixed ^ (mixed >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  }

  seed(): number {
    return (this.next() * 2 ** 32) | 0;
  }

  /** A place in `chances`, which add up to 1. */
  pick(chances: Float64Array): number {
    let rest = this.next();
    let at = 0;
    while (at < chances.length - 1 && (rest -= chances[at] as number) >= 0) at++;
    return at;
  }
}
