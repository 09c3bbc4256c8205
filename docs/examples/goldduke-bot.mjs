/** Draws further when the dealer shows a ten or an ace. */
export default function ({ total, up }) {
  return total <= (up >= 10 ? 18 : 14) ? 1 : 0;
}
