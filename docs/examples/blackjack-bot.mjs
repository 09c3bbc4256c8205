/** A few rules of thumb, in place of the chart. */
export default function ({ step, hand, total, soft, up, legal }) {
  if (step === 'insurance') return 'decline';
  if (legal.includes('split') && [8, 11].includes(hand[0])) return 'split';
  if (legal.includes('double') && [10, 11].includes(total) && total > up) return 'double';
  const standsOn = soft ? 18 : up <= 6 ? 13 : 17;
  return legal.includes('hit') && total < standsOn ? 'hit' : 'stand';
}
