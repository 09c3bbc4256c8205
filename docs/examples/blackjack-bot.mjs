/** A few rules of thumb, in place of the chart. */
export default function ({ step, hand, total, soft, up, legal }) {
  if (step === 'insurance') return 'decline';
  if (legal.includes('split') && [8, 11].includes(hand[0])) return 'split';
  if (legal.includes('double') && [10, 11].includes(total) && total > up) return 'double';
  const standsOn = soft ? 18 : up <= 6 ? 13 : 17;
  return legal.includes('hit') && total < standsOn ? 'hit' : 'stand';
}

/** Bets four times the minimum when tens and aces outnumber the low cards by 2 in every 52. */
export function bet({ left, limits }) {
  const sum = (counts) => counts.reduce((total, count) => total + count);
  const surplus = (sum(left.slice(8)) - sum(left.slice(0, 5))) / sum(left);
  return Math.min(limits.lowest * (surplus >= 2 / 52 ? 4 : 1), limits.highest);
}
