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

test('limits that make no sense are a usage error, and no fault of the players', async () => {
  const { code, stderr } = await goldduke('play blackjack --players Noah --limits 300-10');
  expect([code, stderr]).toEqual([
    2,
    'goldduke: --limits: The smallest bet, $300, cannot be more than the largest, $10.\n',
  ]);
});

test.each([
  ['dealer', '--decks 1'],
  ['chart', '--decks 1 --pays 6:5 --peek no --surrender yes --original-bets-only yes --charlie 5'],
])('%s lands near its exact value when every round is shuffled', async (player, rules) => {
  const { mean, stderr, exact } = await simulate(
    `--player ${player} ${rules} --hands 2 --rounds 4e6 --penetration 0`,
  );
  expect(exact).not.toBeNull();
  expect(Math.abs(mean - exact)).toBeLessThan(4 * stderr);
});

test('the perfect player is simulated too, and is reported to people in full', async () => {
  const { stdout } = await goldduke('simulate blackjack --player perfect --rounds 200 --seed 1');
  expect(stdout).toMatch(
    /^Blackjack, 6 decks.*: perfect\n.*minimum bets a round\nPer 100 rounds .* minimum bets.*\n {2}in dollars .* \$10 minimum bet\n/s,
  );
  expect(stdout).toContain('of ever losing $1,000');
});

test('a bot that copies the dealer gets its very result, on any threads and at any limits', async () => {
  const bot = join(await temporaryFolder(), 'bot.mjs');
  writeFileSync(
    bot,
    'export default ({ step, total }) => step !== "play" ? "decline" : total < 17 ? "hit" : "stand";',
  );
  const run = async (player, more) => {
    const args = `--pays 7:5 --seed 1 --json ${more}`.split(' ');
    const { json } = await goldduke(['simulate', 'blackjack', '--player', player, ...args]);
    const { rounds, mean, stderr, shares } = json[0];
    return { rounds, mean, stderr, shares };
  };
  // On one thread, the later blocks go to the kernel several at a time.
  const alone = await run('dealer', '--rounds 210001 --threads 1');
  expect(alone.rounds).toBe(210_001);
  expect(await run('dealer', '--rounds 210001 --threads 3 --limits 1-3')).toEqual(alone);
  expect(await run(bot, '--rounds 210001 --threads 2 --limits 99999-100000')).toEqual(alone);
});

test('a counter’s spread brings an edge, a wider swing and a risk short of certain', async () => {
  const game = '--player counter --decks 2 --hands 2 --rounds 1e6 --threads 1 --bankroll $10,000';
  const [flat, wide] = await Promise.all(
    [1, 12].map((spread) => simulate(`${game} --spread ${spread}`)),
  );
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
  const view = JSON.parse(/given (\{.*\})/.exec(stderr)[1]);
  expect(Object.keys(view).sort().join()).toBe(
    'hand,hands,left,legal,refilled,rules,soft,step,total,up',
  );
  expect([code, stderr]).toEqual([1, expect.stringContaining("returned 'surrender'")]);
});

test('plays real stakes from seats that share a bankroll, and says what cannot be afforded', async () => {
  const args = 'play blackjack --players Ada,ada,Ada --limits $25-2,000 --bankroll $70.10 --json';
  const input = ['25', '0', '46', '30', 'p', 's', '0', '0', '0'];
  const { json, stderr } = await goldduke(`${args} --cards A,8,K,8,9,K,T,9`, { input });
  const seat = (bet, net, hands) => ({ name: 'Ada', bet, net, hands, bankroll: 77.6 });
  expect(json).toMatchObject([
    { seats: [seat(25, 37.5, [hand(21, 25, 'win')]), seat(0, 0, []), seat(30, -30, [{}])] },
    { dealer: { total: 19 }, seats: Array(3).fill(seat(0, 0, [])) },
  ]);
  expect(stderr).toContain('Ada (3), you have $45.10 left. Your bet? ($25–$45, or 0 to sit out)');
  expect(stderr).toContain('Ada cannot bet $71 in all with a bankroll of $70.10.');
  expect(stderr).toContain('Splitting needs $14.90 more. Answer stand (s) or hit (h)');
});

test('names a table’s one bet once, and asks nothing of a seat that cannot cover it', async () => {
  const args = 'play blackjack --players Ada,Ada --limits 25-25 --bankroll 35 --cards K,9,K,9';
  const { stdout, stderr } = await goldduke(args, { input: ['25', 's'] });
  expect(stdout + stderr).toMatch(/bets \$25(?!–)/);
  expect(stdout + stderr).toContain('Ada (1), you have $35. Your bet? ($25, or 0 to sit out)');
  expect(stdout + stderr).toContain('Ada (2) has $10 left, too little to bet, and sits out.');
  expect(stdout + stderr).toContain('Both 19');
});

test.each([
  ['Ada --bankroll lots', '--bankroll: A starting bankroll is a sum from $1 to'],
  ['Ada --limits 2000-5000', 'The smallest bet at Blackjack is $2,000, and Ada has $1,000.'],
  ['Ada,Ada,Ada,Ada', 'Ada can take 3 seats at most.'],
])('refuses --players %s', async (args, cause) => {
  const { code, stderr } = await goldduke(`play blackjack --cards 2 --players ${args}`);
  expect([code > 0, stderr]).toEqual([true, expect.stringContaining(cause)]);
});
