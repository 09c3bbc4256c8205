/** Rounds of blackjack that the tests need, each from a full shoe under the default rules. */
import { blackjackSeating, blackjackSetup, findSeed } from '#host/testing/profiles.ts';
import { prepareProfile, seedOf } from '#host/testing/profiles.ts';
import { LONG_NAMES, playAhead } from './hardest.ts';

/** Noah has two eights against an ace and a hidden 7. Then come a 3, a jack, a 6 and an 8. */
export const prepareEights = (folder) =>
  prepareProfile(folder, { seating: blackjackSeating, nextSeed: seedOf(17714) });

/** A round that is settled as it is dealt, with no question. */
export const prepareNatural = (folder) =>
  prepareProfile(folder, {
    seating: blackjackSeating,
    nextSeed: findSeed(blackjackSetup(), [], ({ question }) => !question),
    coaching: { coach: 'quiet' },
  });

/** Seven seats against an ace, of whom four have a pair, have given these answers. */
export async function prepareSevenSeats(folder, answers) {
  await prepareProfile(folder, {
    players: LONG_NAMES,
    coaching: { coach: 'quiet' },
    seating: blackjackSeating,
    nextSeed: seedOf(218),
    bankrolls: LONG_NAMES.map(() => 9_876_543),
  });
  await playAhead(folder, answers);
}

/** All insure and every pair is split, until the fifth seat is about to split for the first time. */
export const TO_FIFTH_SEAT = [
  ...Array(7).fill('insure'),
  ...'split hit hit hit hit stand'.split(' '),
  ...'split stand split split stand stand hit stand'.split(' '),
  ...'split hit split hit hit'.split(' '),
];
