import fc from 'fast-check';
import { FAVOURS, shoeOf, TRICKS, withTwists } from '#shared/games/blackjack/twists.ts';
import { TIE_RULES } from '#shared/games/goldduke/types.ts';
import { DUEL_RULES } from '#shared/games/twenty-one/rules.ts';
import { AGES, MODES } from '#shared/games/twenty-one/types.ts';
import { DEFAULT_RULES } from '../games/blackjack/rules.ts';
import { LIMITS } from '../money.ts';

const seatOf = (index, rest) => ({
  name: `Seat ${index + 1}`,
  playerId: null,
  computer: null,
  role: null,
  cash: 1000,
  bet: 25,
  ...rest,
});

export function goldDukeSetup(seats = 1, ties = 'push') {
  const seated = Array.from({ length: seats }, (_, index) => seatOf(index));
  return {
    game: 'goldduke',
    rules: { ties },
    stakes: 'dollars',
    limits: LIMITS,
    carry: null,
    seats: seated,
  };
}

export function duelSetup(mode = 'regular', ages = ['adult', 'adult'], leader = 0) {
  return {
    game: 'twenty-one',
    rules: { mode, lead: 'alternate' },
    stakes: 'dollars',
    limits: LIMITS,
    carry: { leader, wins: [0, 0], draws: 0, winner: null },
    seats: ages.map((role, index) => seatOf(index, { role })),
  };
}

/** Each seat is given as what sets it apart, such as its `cash`. */
export function blackjackSetup(house = {}, seats = [{}]) {
  const rules = { ...DEFAULT_RULES, ...house };
  return {
    game: 'blackjack',
    rules,
    stakes: rules.twists ? 'chips' : 'dollars',
    limits: LIMITS,
    carry: { left: shoeOf(rules) },
    seats: seats.map((rest, index) => seatOf(index, { bet: 10, ...rest })),
  };
}

/** With about a third of the favours, and now and then a trick or two. */
export function randomlyTwisted(rules, random) {
  const some = (twists, oneIn) => twists.filter(() => random.below(oneIn) === 0);
  return withTwists(rules, some(FAVOURS, 3), some(TRICKS, 6));
}

const oneOf = (values) => fc.constantFrom(...values);
const bet = fc.integer({ min: 10, max: 300 });
const seats = (fields, minLength, maxLength) =>
  fc
    .array(fc.record(fields), { minLength, maxLength })
    .map((all) => all.map((rest, index) => seatOf(index, rest)));

/** Between them they change every rule. They are few, as each has a chart and indices to solve. */
const BLACKJACK_TABLES = [
  {},
  {
    decks: 1,
    soft17: 'hit',
    double: '10-11',
    hands: 3,
    resplitAces: true,
    hitSplitAces: true,
    surrender: true,
  },
  {
    decks: 8,
    pays: '6:5',
    double: '9-11',
    doubleAfterSplit: false,
    hands: 2,
    peek: false,
    originalBetsOnly: true,
    surrender: 'not-ace',
    charlie: 5,
  },
];
const twistedTable = fc
  .tuple(
    oneOf([1, 2]),
    fc.subarray(FAVOURS, { maxLength: 8 }),
    fc.subarray(TRICKS, { maxLength: 2 }),
  )
  .map(([decks, favours, tricks]) => withTwists({ decks }, favours, tricks));
const blackjackRules = fc
  .tuple(
    fc.oneof(
      { weight: 2, arbitrary: oneOf(BLACKJACK_TABLES) },
      twistedTable.filter(({ twists }) => twists),
    ),
    oneOf([0, 50, 75, 85]),
  )
  .map(([rules, penetration]) => ({ ...rules, penetration }));

/** Any legal setup, for each game. The conformance suite fails for a game that has none. */
export const ANY_SETUP = {
  goldduke: fc
    .tuple(oneOf(TIE_RULES), seats({ bet, cash: fc.integer({ min: 300, max: 9999 }) }, 1, 7))
    .map(([ties, seats]) => ({ ...goldDukeSetup(0, ties), seats })),
  'twenty-one': fc
    .tuple(
      fc.record({ mode: oneOf(MODES), lead: oneOf(DUEL_RULES.domains.lead.values) }),
      oneOf([0, 1]),
      bet,
      seats({ role: oneOf(AGES), cash: fc.integer({ min: 1, max: 9999 }) }, 2, 2),
    )
    .map(([rules, leader, bet, seats]) => ({
      ...duelSetup(rules.mode, [], leader),
      rules,
      seats: seats.map((seat) => ({ ...seat, bet })),
    })),
  blackjack: fc
    .tuple(
      blackjackRules,
      fc.array(fc.nat(8), { minLength: 52, maxLength: 52 }),
      seats({ bet: oneOf([10, 20, 150, 300]), cash: oneOf([300, 455, 1000, 9999]) }, 1, 7),
    )
    .map(([rules, dealt, seats]) => {
      const setup = blackjackSetup(rules, seats);
      const left = setup.carry.left.map((full, card) => full - (dealt[card] % (full + 1)));
      return { ...setup, carry: { left } };
    }),
};
