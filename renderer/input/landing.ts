/** When the cards last came to rest: a press that follows too closely cannot be an answer to them. */
let landedAt = -Infinity;

export function noteLanding(): void {
  landedAt = performance.now();
}

export function sinceLanding(time: number): number {
  return time - landedAt;
}
