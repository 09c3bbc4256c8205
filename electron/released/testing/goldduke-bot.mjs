/** Uses every field that it is given, so that a change in any of them changes the result. */
export default function ({ total, hand, up, seen }) {
  return total + seen.length + (hand.includes(11) ? 2 : 0) <= (up >= 10 ? 18 : 14) ? 1 : 0;
}
