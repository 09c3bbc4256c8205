import { expect, test } from 'vitest';
import { SYSTEM_NAMES, systemOf } from '#shared/games/blackjack/count-systems.ts';
import { BLACKJACK_RULES } from '#shared/games/blackjack/rules.ts';
import { BLACKJACK_MOVES } from '#shared/games/blackjack/types.ts';
import { createRandom } from '#host/seeds.ts';
import { createBlackjackComputer } from '../computers.ts';
import { DEFAULT_RULES } from '../rules.ts';
import { blankTable } from '../solver/rows.ts';
import { BlackjackTable } from '../table.ts';
import { createKernel } from './kernel.ts';
import { MixedShoe, scaled, SimulatedShoe } from './shoe.ts';

const OWN_TAGS = [
  '0.5,1,1,1.5,1,0.5,0.5,0,-1,-1',
  '12,12,12,12,12,0,0,0,-12,-12',
  '1,1,1,1,1,0,0,0,-2,0',
];
const SYSTEMS = [...SYSTEM_NAMES, ...OWN_TAGS].map((text) => systemOf(text));

const pick = (random, items) => items[random.below(items.length)];

/** Its charts are drawn at random, so it reaches hands that no sensible player would. */
function wildPlayer(random, kind, rules, wishes = BLACKJACK_MOVES) {
  const wildTable = () => blankTable().map(() => [0, 1, 2].map(() => pick(random, wishes)));
  const system = pick(random, SYSTEMS);
  const lowest = system.deckSum - Math.round((system.deckSum * rules.decks) / 2) - 3;
  const tables = Array.from({ length: 7 }, wildTable);
  const ramp = tables.map((_, at) => at / 6);
  const plan = { system, lowest, tables, ramp, insureFrom: lowest + random.below(7) };
  const solved = { chart: { table: tables[0] }, plan: () => plan };
  return createBlackjackComputer(kind, rules, { games: { of: () => solved } });
}

/** Deals the same cards to both. `refilled` counts the decisions made after the shoe ran out. */
function expectAlike(rules, player, rounds, seed, isDealtToTheEnd = false) {
  const kernel = createKernel(rules, player);
  kernel.shoe.restart(createRandom(seed));
  const shoe = new SimulatedShoe(rules, createRandom(seed));
  let refilled = 0;
  const table = new BlackjackTable(rules, shoe, (_, position) => {
    if (position.refilled) refilled++;
    return player.answer(position);
  });
  if (isDealtToTheEnd) {
    table.shuffleIfDue = () => shoe.left === 0 && shoe.shuffle();
    kernel.shoe.dueAt = shoe.left;
  }
  const rows = new Map();
  for (let round = 0; round < rounds; round++) {
    table.shuffleIfDue(1);
    const [key, bet] = [player.countWith(shoe.leftByPoints()) + 0, player.bet(shoe.leftByPoints())];
    const [{ net, outcome }] = table.playRound([{ bet: 10, cash: 1000 }]);
    const atTable = [key, net, shoe.dealt];
    const inKernel = [kernel.beginRound(), kernel.playRound(), kernel.shoe.dealt];
    // An `expect` for every round would take longer than the rounds.
    if (inKernel.some((figure, at) => figure !== atTable[at])) {
      expect(inKernel, JSON.stringify({ seed, round, rules })).toEqual(atTable);
    }
    if (!rows.has(key)) rows.set(key, { key, bet, rounds: 0, win: 0, push: 0, net: 0, squares: 0 });
    const row = rows.get(key);
    row.rounds++;
    row.net += net;
    row.squares += net ** 2;
    if (outcome !== 'lose') row[outcome]++;
  }
  return {
    kernel,
    refilled,
    rows: [...rows.values()].sort((first, second) => first.key - second.key),
  };
}

function anyRules(random) {
  const domains = Object.entries(BLACKJACK_RULES.domains);
  return Object.fromEntries(domains.map(([name, { values }]) => [name, pick(random, values)]));
}

test('the kernel plays each round as the table does, under random house rules and counts', () => {
  const random = createRandom('house rules');
  for (let game = 0; game < 80; game++) {
    const rules = anyRules(random);
    if (game % 7 === 0) rules.penetration = 0;
    const kind = ['dealer', 'chart'][game % 8] ?? 'counter';
    const wishes = game % 3 ? ['split', 'split', 'hit', 'hit', ...BLACKJACK_MOVES] : undefined;
    const { kernel, rows } = expectAlike(
      rules,
      wildPlayer(random, kind, rules, wishes),
      3000,
      game,
    );
    // What was tallied before must leave no trace.
    kernel.tally(createRandom('another'), 100);
    expect(kernel.tally(createRandom(game), 3000)).toEqual(rows);
  }
});

// That is very rare at a real table, so here no shuffle is due until the last card.
test('and so it does when the shoe runs out within a round', () => {
  const random = createRandom('short shoes');
  for (let game = 0; game < 12; game++) {
    const rules = { ...anyRules(random), decks: 1 };
    const { refilled } = expectAlike(rules, wildPlayer(random, 'counter', rules), 2000, game, true);
    expect(refilled).toBeGreaterThan(50);
  }
});

test.each([3, 311, 416])('each of %i places is chosen by as many random numbers', (bound) => {
  const chosen = new Array(bound).fill(0);
  for (let bits = 0; bits < 2 ** 22; bits++) {
    const place = scaled(bits, bound);
    if (place >= 0) chosen[place]++;
  }
  expect(chosen).toEqual(new Array(bound).fill(Math.floor(2 ** 22 / bound)));
});

test('a shuffled shoe holds every card, and its order owes nothing to the one before', () => {
  const shoe = new MixedShoe({ ...DEFAULT_RULES, decks: 1 });
  shoe.restart(createRandom('mixing'));
  const dealAll = () => Array.from({ length: 52 }, () => shoe.draw());
  const sorted = (cards) => cards.toSorted((first, second) => first - second).join();
  const deck = [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11].flatMap((card) => Array(4).fill(card));
  const shuffles = 10_000;
  const repeats = new Array(52).fill(0);
  let last = dealAll();
  for (let shuffle = 0; shuffle < shuffles; shuffle++) {
    const cards = dealAll();
    cards.forEach((card, at) => (repeats[at] += card === last[at]));
    last = cards;
  }
  expect(sorted(last)).toBe(sorted(deck));
  const chance = (9 * 4 ** 2 + 16 ** 2) / 52 ** 2;
  const errors = repeats.map(
    (n) => (n - shuffles * chance) / Math.sqrt(shuffles * chance * (1 - chance)),
  );
  expect(Math.max(...errors.map(Math.abs))).toBeLessThan(4);
  expect(Math.abs(errors.reduce((sum, error) => sum + error) / Math.sqrt(52))).toBeLessThan(4);
});
