import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '#host/testing/folders.ts';
import { goldduke } from '../../testing/goldduke.ts';

const hand = (total, stake, outcome) => ({ total, stake, outcome });
const simulate = async (args) =>
  (await goldduke(`simulate blackjack ${args} --seed 1 --json`)).json[0];

/** The cards, in the order dealt; what is typed; the dealer's total; the net; and the hands. */
const ROUNDS = [
  ['A,K,9,7', ['12.50', ' $20 '], 16, 30, [hand(21, 20, 'win')]],
  ['A,5,T,7,K,4', ['10', 'p', 'H', 'double', 'what', ' HIT ', 's'], 17, 10, [hand(20, 10, 'win')]],
  [
    '8,8,T,9,3,K,7',
    ['10', '?', 'P', 'd', 'Stand'],
    19,
    10,
    [hand(21, 20, 'win'), hand(15, 10, 'lose')],
  ],
  ['A,A,T,9,K,5', ['10', 'split'], 19, 0, [hand(21, 10, 'win'), hand(16, 10, 'lose')]],
  ['T,9,K,A', ['100', 'YES'], 21, 0, [hand(19, 100, 'lose')]],
  ['A,Q,K,A', ['10', 'n'], 21, 0, [hand(21, 10, 'push')]],
  ['T,6,5,K', ['30', 'r'], 15, -15, [hand(16, 30, 'lose')]],
];

test('plays every kind of move from a careless pipe', async () => {
  const cards = ROUNDS.map(([dealt]) => dealt).join();
  const input = ROUNDS.flatMap(([, typed]) => typed).join('\r\n');
  const args = `play Blackjack --players Noah --surrender Y --pays 3/2 --cards ${cards} --json`;
  const { code, json, stderr } = await goldduke(args, { input });
  let bankroll = 1000;
  expect(json).toEqual(
    ROUNDS.map(([, , total, net, hands]) => ({
      game: 'blackjack',
      dealer: { total },
      seats: [
        {
          name: 'Noah',
          bet: hands.at(-1).stake,
          total: hands[0].total,
          outcome: ['lose', 'push', 'win'][Math.sign(net) + 1],
          bankroll: (bankroll += net),
          net,
          hands,
        },
      ],
    })),
  );
  expect(code).toBe(0);
  for (const said of [
    'you have soft 16 against the dealer’s 7',
    'This hand cannot split.',
    'This hand cannot double. Answer stand (s) or hit (h)',
    'Split. Two hands of one 8 each',
    'Insurance, for $50? (y/n)',
  ]) {
    expect(stderr).toContain(said);
  }
  expect(stderr).toMatch(/\n> Noah .*hand 1 of 2.*\n {2}Noah .*hand 2 of 2/);
  expect(stderr).toMatch(/\n {2}Noah .*doubled, hand 1 of 2, \$20\n> Noah .*hand 2 of 2/);
});

test('under casino conditions, tells totals to a program only', async () => {
  // A split against an ace, and then a Charlie.
  const cards = '8,8,7,A,3,J,6,8,2,3,9,9,2,4,5';
  const input = ['10', 'n', 'p', 'd', 'h', '10', 'h', 'h', 'h'].join('\n');
  const args = `play blackjack --players Noah --casino --charlie 5 --cards ${cards} --json`;
  const { json, stderr } = await goldduke(args, { input });
  expect(json.map(({ dealer, seats }) => [dealer.total, seats[0].total])).toEqual([
    [18, 21],
    [18, 16],
  ]);
  const played = stderr.slice(stderr.indexOf('Round 1'));
  for (const said of [
    'you have an 8 and an 8',
    'tray about empty',
    'Higher hand; Bust',
    'Charlie',
  ]) {
    expect(played).toContain(said);
  }
  expect(played).not.toMatch(/\b(11|14|16|18|21|22)\b|in the shoe|soft/);
  const other = await goldduke('play goldduke --players Noah --casino');
  expect([other.code, other.stderr]).toEqual([2, 'goldduke: --casino is for Blackjack only.\n']);
});

test('advises through a pipe, with a switch among its flags', async () => {
  const { json } = await goldduke('advise blackjack --hand 8,8 --up T --hands 2 --json');
  expect(json).toMatchObject([{ split: expect.closeTo(-0.4831991, 8.7), best: 'split' }]);
  const split = await goldduke('advise blackjack --after-split --hand 8,8 --up T --hands 2');
  expect(split.stdout).toMatch(/^Hit\. .*\nHit .*\nStand .*\nDouble .*\n$/s);
});

test('rules that cannot go together are a usage error, and no fault of the players', async () => {
  const { code, stderr } = await goldduke(
    'play blackjack --players Noah --surrender yes --peek no',
  );
  expect([code, stderr]).toEqual([2, 'goldduke: Surrender needs a dealer who peeks.\n']);
});

test.each([
  ['dealer', 1e5],
  ['chart', 1e6],
])('%s lands near its exact value when every round is shuffled', async (player, rounds) => {
  const { mean, stderr, exact } = await simulate(
    `--player ${player} --rounds ${rounds} --penetration 0`,
  );
  expect(exact).toBeLessThan(0);
  expect(Math.abs(mean - exact)).toBeLessThan(4 * stderr);
});

test('the perfect player is simulated too, and is reported to people in full', async () => {
  const { stdout } = await goldduke('simulate blackjack --player perfect --rounds 200 --seed 1');
  expect(stdout).toMatch(
    /^Blackjack, 6 decks.*: perfect\n.*minimum bets a round\nPer 100 rounds /s,
  );
  expect(stdout).toContain('of ever losing $1,000');
});

test('a counter’s spread brings an edge, a wider swing and a risk short of certain', async () => {
  const game = '--player counter --decks 2 --rounds 1e6 --threads 1 --bankroll $10,000';
  const [flat, wide] = [
    await simulate(`${game} --spread 1`),
    await simulate(`${game} --spread 12`),
  ];
  expect(flat.deviationPer100).toBeCloseTo(11.5, 0);
  expect(wide.deviationPer100).toBeGreaterThan(2 * flat.deviationPer100);
  expect(wide.mean).toBeGreaterThan(3 * wide.stderr);
  expect(wide).toMatchObject({ exact: null, bankroll: 10_000, gainPer100: 100 * wide.mean });
  expect(wide.riskOfRuin).toBeLessThan(0.5);
});

test('a bot is shown the documented view, and its illegal move is named', async () => {
  const bot = join(await temporaryFolder(), 'bot.mjs');
  writeFileSync(bot, 'export default () => "surrender";');
  const { code, stderr } = await goldduke(['simulate', 'blackjack', '--player', bot, '--rounds=9']);
  const view = JSON.parse(/given (\{.*\}),/.exec(stderr)[1]);
  expect(Object.keys(view).sort().join()).toBe(
    'hand,hands,left,legal,refilled,rules,soft,step,total,up',
  );
  expect([code, stderr]).toEqual([1, expect.stringContaining("returned 'surrender'")]);
});
