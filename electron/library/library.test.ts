import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CHECKOUT, goldduke } from '#cli/testing/goldduke.ts';
import * as library from './library.ts';

const read = (file) => readFileSync(join(CHECKOUT, file), 'utf8');

/** The examples import the built package by its name. */
const drive = (example, ...args) =>
  execFileSync(process.execPath, [`docs/examples/${example}`, ...args], {
    cwd: CHECKOUT,
    encoding: 'utf8',
  });

test('exports these names and no others, and its page describes each', () => {
  const names = Object.keys(library).sort();
  expect(names).toEqual([
    'AdultPlayer',
    'BlackjackCoach',
    'BlackjackTable',
    'Card',
    'Coach',
    'Dealer',
    'Deck',
    'DuelAdapter',
    'DuelPlayer',
    'FACE_DOWN',
    'FACE_UP',
    'GoldDukeDealer',
    'HumanGoldDukePlayer',
    'POINT',
    'Player',
    'Refusal',
    'Table',
    'YouthPlayer',
    'createRandom',
    'randomCards',
  ]);
  for (const name of names) expect(read('docs/library.md')).toMatch(new RegExp(`\\b${name}\\b`));
});

test('a seed, as a number or as text, gives one run; no seed gives a fresh one', () => {
  const numbers = (seed) => {
    const random = library.createRandom(seed);
    return Array.from({ length: 20 }, () => random.below(52));
  };
  expect(numbers(7)).toEqual(numbers('7'));
  expect(numbers(7)).not.toEqual(numbers(8));
  expect(numbers()).not.toEqual(numbers());
});

test('refuses a house rule that no compiler has checked', () => {
  const { createRandom, Deck, DuelAdapter, GoldDukeDealer, HumanGoldDukePlayer, Table } = library;
  const dealer = new GoldDukeDealer(new Deck(createRandom(1)));
  const players = [new HumanGoldDukePlayer('Noah')];
  expect(() => new Table(dealer, players, { ties: 'win' })).toThrow('push or lose');
  expect(() => new DuelAdapter('hd').startMatch([], null, { lead: 'last' })).toThrow('or first');
});

test('refuses a duel that is seated wrongly', () => {
  const adapter = new library.DuelAdapter('regular');
  const [noah, ada, eve] = ['Noah', 'Ada', 'Eve'].map((name) => ({
    player: adapter.createPlayer(name),
  }));
  expect(() => adapter.createPlayer('Noah', 'Youth')).toThrow('youth or adult, not "Youth"');
  for (const seats of [[noah], [noah, { ...noah }], [noah, ada, eve]]) {
    expect(() => adapter.startMatch(seats, null)).toThrow('two different players');
  }
  expect(() => adapter.startMatch([noah, ada], null, { leader: 2 })).toThrow('seat 0 or 1');
});

test('the docs link to each example, and show two as they are', () => {
  const pages = read('docs/cli.md') + read('docs/library.md');
  const examples = readdirSync(join(CHECKOUT, 'docs/examples'));
  expect(examples).toHaveLength(8);
  for (const example of examples) expect(pages).toContain(`(examples/${example})`);
  for (const shown of ['goldduke-bot.mjs', 'goldduke-driver.mjs']) {
    expect(pages).toContain(read(`docs/examples/${shown}`));
  }
});

test('the GoldDuke driver seats its own player', () => {
  expect(drive('goldduke-driver.mjs')).toMatch(
    /^(Cora: \d+ against \d+, (win|push|lose), \$\d+\n){5}$/,
  );
});

test('the blackjack driver plays by the coach, and asks it', () => {
  expect(drive('blackjack-driver.mjs')).toMatch(
    /^(Cora bets \$[14]0\. .+: \$\d+\n){10}With 8, 8 against a 10: split\n$/,
  );
});

test.each([
  ['regular', /^(\d+ against \d+: \w+\n){4,}Ada wins the match\.\n$/],
  ['hd', /^\d+\.\d+ against .*wins the match\.\n$/s],
])('the duel’s driver plays a match in %s mode', (mode, output) => {
  expect(drive('twenty-one-driver.mjs', mode)).toMatch(output);
});

test.each([
  ['goldduke --player docs/examples/goldduke-bot.mjs', -0.05],
  ['twenty-one --players adult:docs/examples/twenty-one-bot.mjs,adult:casual', 0],
  ['blackjack --player docs/examples/blackjack-bot.mjs', -0.025],
])('the example bot plays well: %s', async (game, floor) => {
  const { json } = await goldduke(`simulate ${game} --rounds 2e5 --seed 1 --json`, {
    cwd: CHECKOUT,
  });
  expect(json[0].mean).toBeGreaterThan(floor);
});
