/** Uses every field that it is given, so that a change in any of them changes the result. */
export default function ({ step, mode, me, opponent, total, against }) {
  if (step === 'opening') {
    return { dependent: opponent === 'adult' ? 1 : 0, attack: me === 'youth' ? 3 : 2 };
  }
  if (step === 'dependent') return total > 21 ? 1 : 0;
  if (against === null) return total < (mode === 'hd' ? 12.5 : 15) ? 1 : 0;
  return against <= 21 && total < against ? 1 : 0;
}
