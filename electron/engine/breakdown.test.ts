import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ENGINES } from '#engine/games/registry.ts';
import { PARTS } from '#shared/breakdown.ts';
import { resultsOf } from '#shared/round.ts';
import { breakDown } from './breakdown.ts';
import { Coach } from './coach.ts';
import { SetDeal } from './random.ts';
import { playRound, playThrough } from './testing/rounds.ts';
import { ANY_SETUP, blackjackSetup, duelSetup, goldDukeSetup } from './testing/setups.ts';

const coach = new Coach(ENGINES);
const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const NEEDS_A_CARD = Symbol();

function play(setup, cards, answers) {
  const below = () => {
    throw NEEDS_A_CARD;
  };
  return playRound(setup, { below }, answers, new SetDeal(cards));
}

const review = (setup, cards, answers, seat = 0) =>
  breakDown(coach, play(setup, cards, answers), seat);

test('standing on 10, 8 against a ten and losing breaks down as the reference values say', () => {
  const [edge, stand, hit] = [-0.037811588, -0.419059156, -0.373476358];
  const { breakdown, moments } = review(goldDukeSetup(), ['10', '8', 'K', '10'], [0]);
  expect(breakdown.edge).toBeCloseTo(25 * edge, 6);
  expect(breakdown.errors).toBeCloseTo(25 * (stand - hit), 6);
  expect(moments).toMatchObject([
    { type: 'cards', change: expect.closeTo(25 * (hit - edge), 6) },
    { type: 'decision', answer: 0, best: 1, grade: 'inaccuracy' },
    { type: 'cards', change: expect.closeTo(25 * (-1 - stand), 6), worth: -25 },
  ]);
});

test.each(['insure', 'decline'])('the deal comes before the choice to %s', (answer) => {
  const endOn = (hidden, answers) =>
    review(blackjackSetup(), ['10', 'K', hidden, 'A'], [answer, ...answers]).moments;
  const [beaten, spared] = [endOn('Q', []), endOn('7', ['stand'])];
  expect(spared.slice(0, 2)).toMatchObject([{ type: 'cards', from: 0 }, { answer }]);
  expect(beaten[0]).toEqual(spared[0]);
  if (answer === 'insure') return;
  // The peek's luck averages zero: 94 of the 309 unseen cards make a blackjack.
  expect(94 * beaten[2].change + 215 * spared[2].change).toBeCloseTo(0, 6);
  expect(spared[2].change).toBeGreaterThan(0);
});

test('a duel in which nobody takes a card has no luck: it is all seats and errors', () => {
  const none = [{ dependent: 0, attack: 0 }, 0, 0];
  const [leader, follower] = [0, 1].map(
    (seat) => review(duelSetup(), [], [...none, ...none], seat).breakdown,
  );
  expect(leader.seat).toBeCloseTo(25 * -0.083338102, 6);
  expect(leader).toMatchObject({ luck: 0, edge: 0, gifts: expect.closeTo(25, 6) });
  expect(follower).toMatchObject({ luck: 0, seat: -leader.seat, gifts: -leader.errors });
});

test('no money goes missing between the parts, and no choice gains', () => {
  const check = (setup, seed) => {
    const { played, last } = playThrough(setup, seed);
    resultsOf(last).forEach(({ net }, seat) => {
      const { breakdown } = breakDown(coach, played, seat);
      expect(sumOf(PARTS.map((part) => breakdown[part]))).toBeCloseTo(net, 5);
      expect(breakdown.errors).toBeLessThanOrEqual(0);
      expect(breakdown.gifts).toBeGreaterThanOrEqual(0);
    });
  };
  const setups = fc.oneof(ANY_SETUP.goldduke, ANY_SETUP['twenty-one']);
  fc.assert(fc.property(setups, fc.nat(), check), { seed: 5, numRuns: 400 });
});

/** Each card that can come next, with its chance. */
function fromOneDeck(dealt) {
  return ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'A'].map((card) => {
    const left = (card === '10' ? 16 : 4) - dealt.filter((other) => other === card).length;
    return [card, left / (52 - dealt.length)];
  });
}
const upTo = (most) => () => Array.from({ length: most }, (_, at) => [`${at + 1}`, 1 / most]);

/** A set deal knows ten-point cards by rank, and a deck has only four of each. */
function asRanks(cards) {
  let tens = 0;
  return cards.map((card) => (card === '10' ? ['10', 'J', 'Q', 'K'][tens++ % 4] : card));
}

/** Every way that a round can go on from these cards, with its chance. */
function* endings(game, cards, answers = [], chance = 1) {
  let played;
  try {
    played = play(game.setup, game.spell?.(cards) ?? cards, answers);
  } catch (error) {
    if (error !== NEEDS_A_CARD) throw error;
    for (const [card, share] of game.next(cards)) {
      if (share > 0) yield* endings(game, [...cards, card], answers, chance * share);
    }
    return;
  }
  const { question } = played.progress;
  if (!question) yield { played, chance };
  else yield* endings(game, cards, [...answers, game.choose(question, answers)], chance);
}

const goldDuke = (ties, hits) => ({
  setup: goldDukeSetup(1, ties),
  spell: asRanks,
  next: fromOneDeck,
  choose: ({ position }, answers) => Number(position.total < 24 && answers.length < hits),
});
const duel = (ages, leader) => ({
  setup: duelSetup('regular', ages, leader),
  next: upTo(ages[0] === 'youth' ? 10 : 15),
  choose: ({ position: { step, against } }) =>
    step === 'opening' ? { dependent: 0, attack: 1 } : Number(step === 'attack' && !against),
});

/** The expected swing of each run of cards, given all that was seen before it. */
function expectedSwings(runs) {
  const swings = new Map();
  for (const { played, chance } of runs) {
    for (const { type, from, change } of breakDown(coach, played, 0).moments) {
      if (type !== 'cards') continue;
      const seen = JSON.stringify(played.progress.events.slice(0, from), (key, value) =>
        key === 'card' ? undefined : value,
      );
      swings.set(seen, (swings.get(seen) ?? 0) + chance * change);
    }
  }
  return swings;
}

test.each([
  ['standing on 18 against a ten', goldDuke('push', 0), ['10', '8'], '10'],
  ['hitting 18 against a ten', goldDuke('push', 1), ['10', '8'], '10'],
  ['hitting 18 twice against an ace, where ties lose', goldDuke('lose', 2), ['A', '7'], 'A'],
])('%s, luck averages zero over every next card', (_, game, hand, up) => {
  const runs = fromOneDeck([...hand, up]).flatMap(([hidden, chance]) => [
    ...endings(game, [...hand, hidden, up], [], chance),
  ]);
  // The first is the deal's, which was chosen.
  const later = [...expectedSwings(runs).values()].slice(1);
  expect(later.length).toBeGreaterThan(0);
  for (const swing of later) expect(swing).toBeCloseTo(0, 9);
});

test.each(['push', 'lose'])('where ties %s, the deal’s luck averages zero', (ties) => {
  let swing = 0;
  for (const [first, a] of fromOneDeck([])) {
    for (const [second, b] of fromOneDeck([first])) {
      for (const [up, c] of fromOneDeck([first, second])) {
        const [{ played }] = endings(goldDuke(ties, 0), [first, second, '10', up]);
        swing += a * b * c * breakDown(coach, played, 0).moments[0].change;
      }
    }
  }
  expect(swing).toBeCloseTo(0, 9);
});

test.each([
  ['leader', duel(['adult', 'adult'], 0)],
  ['follower', duel(['youth', 'youth'], 1)],
])('for the duel’s %s, luck averages zero over every next card', (_, game) => {
  const swings = expectedSwings(endings(game, []));
  expect(swings.size).toBeGreaterThan(100);
  for (const swing of swings.values()) expect(swing).toBeCloseTo(0, 9);
});

test.each([
  ['ties that lose', goldDukeSetup(1, 'lose')],
  ['a Youth against an Adult', duelSetup('regular', ['youth', 'adult'])],
  ['the follower in HD', duelSetup('hd', ['adult', 'adult'], 1)],
])('with %s, a perfect player has no errors, and even luck', (_, setup) => {
  const choose = ({ seat, position }) => coach.move(seat > 0 ? 'casual' : 'perfect', position);
  const parts = Array.from(
    { length: 3000 },
    (_, seed) => breakDown(coach, playThrough(setup, seed * 7919, choose).played, 0).breakdown,
  );
  const luck = parts.map(({ luck }) => luck);
  expect(sumOf(parts.map(({ errors }) => errors))).toBe(0);
  expect(Math.abs(sumOf(luck))).toBeLessThan(3 * Math.sqrt(sumOf(luck.map((each) => each ** 2))));
});
