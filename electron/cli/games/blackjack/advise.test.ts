/** In this process, since a launch adds nothing to reading flags. `pipes.test.ts` has the launches. */
import { expect, test } from 'vitest';
import { Coach } from '#engine/coach.ts';
import { ENGINES } from '#engine/games/registry.ts';
import { goldDukeTerminal as goldDuke } from '../goldduke/terminal.ts';
import { blackjackTerminal as terminal } from './terminal.ts';

const coach = new Coach(ENGINES);
const typed = (flags) =>
  Object.fromEntries(Object.entries(flags).map(([key, text]) => [key, [text]]));
const advise = (flags, game = terminal) => game.advise(typed(flags), coach);
const plan = (flags) => terminal.readPlan(typed({ player: 'counter', ...flags }));
const near = (value) => expect.closeTo(value, 8.7);
const times = (count, card) => Array(count).fill(card).join();

test.each([
  [
    { hand: '4,5,7', up: 'K' },
    // 190 of the 308 unseen cards bust it, and the hidden one is among the 284 that are no ace.
    {
      stand: near(-0.53916704),
      hit: near(-0.545943186),
      best: 'stand',
      chart: 'hit',
      bust: near((190 - 190 / 284) / 307),
    },
  ],
  [
    { hand: 't, 6', up: 'q♥', seen: '2,3,4,5,5,6', surrender: 'yes' },
    {
      stand: near(-0.547344307),
      hit: near(-0.551510134),
      double: near(-1.103020268),
      surrender: -0.5,
      best: 'surrender',
      chart: 'surrender',
      bust: near((188 - 188 / 279) / 302),
    },
  ],
  [
    { hand: '6,5', up: 'a' },
    // 96 of the 309 cards left win the whole bet, and the others lose half of it.
    {
      stand: near(-0.661882841),
      hit: near(0.147595674),
      double: near(0.129709878),
      best: 'hit',
      chart: 'hit',
      bust: 0,
      insurance: near((96 - 213 / 2) / 309),
    },
  ],
  [
    { hand: 'A,K', up: 'A' },
    { stand: 1.5, best: 'stand', chart: 'stand', bust: 0, insurance: near((95 - 214 / 2) / 309) },
  ],
  [{ seen: times(24, '5') }, { value: near(0.032929066) }],
  [{ decks: '8', soft17: 'HIT', pays: '6/5' }, { value: near(-0.020025378) }],
])('advises %j', (flags, json) => {
  expect(advise(flags).json).toEqual(json);
});

test.each([
  [{ hand: '8,3', doubleAfterSplit: 'no', surrender: 'yes' }, 'stand,hit,best'],
  [{ hand: '8,8', hands: '2' }, 'stand,hit,double,best'],
  [{ hand: 'A,5' }, 'stand,best'],
  [{ hand: 'A,A', resplitAces: 'yes' }, 'stand,split,best'],
])('after a split, values only what is legal: %j', (flags, keys) => {
  expect(Object.keys(advise({ ...flags, up: 'A', afterSplit: '' }).json).join()).toBe(
    `${keys},chart,bust`,
  );
});

test('a hand that must stand is told so', () => {
  expect(advise({ hand: '7,7,7', up: '9' }).lines[0]).toMatch(
    /^Stand\. 21 is ahead of the dealer’s 9\./,
  );
});

test('calls its figures estimates when the shoe could run out', () => {
  const seen = ['3', '4', '5', '6', '7', '8', '9'].map((card) => times(4, card));
  const flags = { decks: '1', seen: [...seen, times(14, 'T')].join(), hand: '2,2', up: '2' };
  const { json, lines } = advise(flags);
  expect(json.estimate).toBe(true);
  expect(lines.join()).toContain('estimates');
});

test.each([
  ['blackjack', terminal, { decks: '1' }],
  ['GoldDuke', goldDuke, {}],
])('in %s, 10 and T stand for any ten-point card', (_, game, rules) => {
  const after = (seen) => advise({ ...rules, hand: '10,6', up: '10', seen }, game).json;
  expect(after('10,T,t,10,10')).toEqual(after('J,Q,K,K,10H'));
  expect(() => after(times(15, 'T'))).toThrow('only 16 cards worth 10');
  expect(() => after(times(5, 'K'))).toThrow('"K" cannot be drawn');
  expect(() => after('TH,10♥')).toThrow('"10♥" cannot be drawn');
});

test.each([
  [{ hand: '8,8' }, '--up is needed'],
  [{ up: '8' }, '--hand is needed'],
  [{ afterSplit: '' }, '--hand is needed'],
  [{ hand: '8', up: '8' }, 'at least two cards'],
  [{ hand: 'K,Q,5', up: '8' }, 'over 21'],
  [{ hand: '1,5', up: '8' }, '"1" is not a card'],
  [{ seen: times(25, 'A') }, 'none is left in 6 decks'],
  [{ hand: '2,2,3,3,4,4', up: '8', charlie: '5' }, 'stops at 5 cards'],
])('refuses %j', (flags, message) => {
  expect(() => advise(flags)).toThrow(message);
});

test.each([
  ['pays', ['6/5', ' 6 : 5 ', '6 TO 5', '６：５', '6-5\r'], '6:5'],
  ['double', ['9–11', '9 - 11', '9 to 11'], '9-11'],
  ['double', [' ANY'], 'any'],
  ['penetration', ['50%', ' 50 % ', '50.0', '５０％'], '50'],
  ['soft17', ['H17', 'h 17'], 'hit'],
  ['surrender', ['late', 'LS', 'Y'], 'yes'],
  ['surrender', ['Not Ace', 'not_ace'], 'not-ace'],
  ['charlie', ['５', '5CC'], '5'],
  ['peek', ['N', ' No\r'], 'no'],
  ['spread', ['1-12', '1:12', '1 to 12'], '12'],
])('reads --%s however it is typed', (flag, forms, clean) => {
  const read = (text) => JSON.stringify(plan({ [flag]: text }));
  for (const form of forms) expect(read(form)).toBe(read(clean));
});

test.each([
  ['decks', ['0', '9', '1.5', 'six', ''], 'from 1 to 8'],
  ['penetration', ['86', '0.75', '-1', '3/4'], 'from 0 to 85'],
  ['hands', ['1', '5'], 'from 2 to 4'],
  ['pays', ['3:1', '1.5'], '3:2 or 6:5 or 7:5 or 1:1 or 2:1'],
  ['peek', ['maybe'], 'yes or no'],
  ['spread', ['0', '31', '2-8'], 'from 1 to 30'],
  ['bankroll', ['$5', '10.000', '1,00', 'lots'], 'from 10 to 1,000,000,000'],
])('explains a bad --%s', (flag, forms, message) => {
  for (const form of forms) {
    expect(() => plan({ [flag]: form })).toThrow(new RegExp(`^--${flag}: .*${message}`));
  }
});

test.each([
  [
    { rules: '2d h17 ES10', hands: '2' },
    { decks: 2, soft17: 'hit', surrender: 'not-ace', peek: false, hands: 2 },
  ],
  [{ surrender: 'early' }, { surrender: true, peek: false }],
  [{ rules: 'OBO' }, { originalBetsOnly: true, peek: false }],
  [
    { rules: 'OBO H17', peek: 'yes', soft17: 'hit' },
    { originalBetsOnly: true, peek: true, soft17: 'hit' },
  ],
])('reads the rules in %j', (flags, changes) => {
  expect(plan(flags).rules).toEqual({ ...plan({}).rules, ...changes });
});

test.each([
  [{ rules: '6D H17', decks: '2' }, '6D and --decks 2 do not go together.'],
  [{ surrender: 'late', peek: 'no' }, '--surrender late and --peek no do not go together.'],
  [{ rules: '6D XYZ' }, '--rules: XYZ is not shorthand for a rule.'],
  [{ soft17: 'DAS' }, '--soft17: The choice is stand or hit, not "DAS".'],
])('refuses the rules in %j', (flags, message) => {
  expect(() => plan(flags)).toThrow(message);
});

test.each([
  ['blackjack', terminal],
  ['GoldDuke', goldDuke],
])('%s reads a hand as players write it', (_, game) => {
  const of = (hand) => advise({ hand, up: '9' }, game).json;
  for (const hand of ['A7', 'a 7', 'A-7', 'AS7H', 'A♠ 7♥', 'Ａ７'])
    expect(of(hand)).toEqual(of('A,7'));
  for (const hand of ['106', 'T6', '10 6']) expect(of(hand)).toEqual(of('10,6'));
  expect(() => of('16')).toThrow('"16" is not a card');
});

test('plans from the mean and the variance of a round', () => {
  // A round has a deviation of 2 minimum bets, and $2,000 is 200 of them.
  const figures = (mean) =>
    plan({ bankroll: ' $2,000 ' }).moreFigures({ rounds: 1e6, mean, stderr: 0.002 });
  expect(figures(0.01).json).toEqual({
    gainPer100: near(1),
    deviationPer100: near(20),
    bankroll: 2000,
    riskOfRuin: near(Math.exp(-1)),
    riskRange: [near(Math.exp(-1.4)), near(Math.exp(-0.6))],
  });
  expect(figures(0.01).rows.join()).toMatch(/\+\$10\.00.*\$200\.00.*36\.8% of ever losing \$2,000/);
  expect(figures(-0.01).json).toMatchObject({ riskOfRuin: 1, riskRange: [1, 1] });
});
