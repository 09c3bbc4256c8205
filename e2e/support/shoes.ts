/** Rounds of blackjack that the tests need, each from a full shoe under the default rules. */
import { blackjackSeating, blackjackSetup, findSeed } from '#host/testing/profiles.ts';
import { prepareProfile, seedOf } from '#host/testing/profiles.ts';
import { LONG_NAMES } from './hardest.ts';
import { betAllRound, press } from './table.ts';

/** Noah has two eights against an ace and a hidden 7. Then come a 3, a jack, a 6 and an 8. */
export const prepareEights = (folder) =>
  prepareProfile(folder, { seating: blackjackSeating, nextSeed: seedOf(17714) });

/** A round that is settled as it is dealt, with no question. */
export const prepareNatural = (folder) =>
  prepareProfile(folder, {
    seating: blackjackSeating,
    nextSeed: findSeed(blackjackSetup(), [], ({ question }) => !question),
  });

/** Seven seats against an ace, of whom four have a pair. */
export const prepareSevenSeats = (folder) =>
  prepareProfile(folder, {
    players: LONG_NAMES,
    seating: blackjackSeating,
    nextSeed: seedOf(218),
    bankrolls: LONG_NAMES.map(() => 9_876_543),
  });

/** All insure and every pair is split, until the fifth seat plays the last of its four hands. */
export async function playToFourthHand(page) {
  await betAllRound(page, LONG_NAMES.length);
  await press(page, ...'yyyyyyy', ...'lhhhhs', ...'lsllssh', 's', ...'lhlhh', ...'llslss');
}
