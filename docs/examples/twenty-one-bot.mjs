/** Opens with two attack cards, rescues a total that is over, and draws again when behind. */
export default function ({ step, total, against }) {
  if (step === 'opening') return { dependent: 0, attack: against > 21 ? 0 : 2 };
  if (step === 'dependent') return total > 21 ? 1 : 0;
  if (against === null) return total < 13 ? 1 : 0;
  return against <= 21 && total < against ? 1 : 0;
}
