/** "1,000,000". */
export function formatCount(count: number): string {
  return Math.round(count).toLocaleString('en-GB');
}

/** "1 round" or "2,500 rounds". */
export function countOf(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** A gain per unit bet, with its sign: "+0.0069" or "−0.4191". */
export function formatValue(value: number, decimals: number): string {
  const digits = Math.abs(value).toFixed(decimals);
  return Number(digits) === 0 ? digits : (value < 0 ? '−' : '+') + digits;
}
