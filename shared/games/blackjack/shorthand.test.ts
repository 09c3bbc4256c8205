import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BLACKJACK_RULES } from './rules.ts';
import { readShorthand, writeShorthand } from './shorthand.ts';

const { defaults, domains } = BLACKJACK_RULES;

test.each([
  ['6D H17 DAS LS 6:5', { soft17: 'hit', surrender: true, pays: '6:5' }],
  [
    '1D NDAS D10 RSA HSA',
    { decks: 1, doubleAfterSplit: false, double: '10-11', resplitAces: true, hitSplitAces: true },
  ],
  ['ES', { surrender: true, peek: false }],
  ['ES10 D9 ENHC', { surrender: 'not-ace', peek: false, double: '9-11' }],
  ['OBO', { originalBetsOnly: true, peek: false }],
  ['OBO LS', { originalBetsOnly: true, surrender: true }],
  ['S17 DOA SP2 6CC 2:1 50%', { hands: 2, charlie: 6, pays: '2:1', penetration: 50 }],
])('reads %s', (text, changes) => {
  expect(readShorthand(text)).toEqual({ ...defaults, ...changes });
});

test.each([
  '2d,h17,ndas,ls,6/5\r\n',
  '2D/H17/NDAS/LS/6:5',
  '2D-H17-NDAS-LS-6-5',
  'Double deck; H 17, no DAS, late surrender, BJ 6 to 5.',
  '２Ｄ　Ｈ１７、ＮＤＡＳ ＬＳ ６：５',
  '6:5 LS LS 2 decks (H17, NDAS)',
])('reads %j as the clean form', (text) => {
  expect(writeShorthand(readShorthand(text))).toBe('2D H17 NDAS LS 6:5');
});

test.each([
  ['H17 DAS S17', 'H17 and S17 do not go together.'],
  ['6D 8D', '6D and 8D do not go together.'],
  ['ENHC LS', 'ENHC and LS do not go together.'],
  ['ES ES10', 'ES and ES10 do not go together.'],
  ['9D', 'The number of decks is from 1D to 8D, not 9D.'],
  ['4CC', 'is from 5CC to 7CC, not 4CC.'],
  ['3:1', 'is 3:2, 6:5, 7:5, 1:1 or 2:1, not 3:1.'],
  ['6D H18', 'H18 is not shorthand for a rule.'],
  ['6 H17', '6 is not shorthand for a rule.'],
  [' , ', 'Name at least one rule'],
  ['DAS '.repeat(51), 'at most 200 characters'],
])('refuses %j', (text, message) => {
  expect(() => readShorthand(text)).toThrow(message);
});

test('reads back whatever it writes, but for the limits', () => {
  const fields = Object.entries(domains).map(([name, { values }]) => [
    name,
    fc.constantFrom(...values),
  ]);
  const check = (rules) => {
    expect({ ...readShorthand(writeShorthand(rules)), limits: rules.limits }).toEqual(rules);
  };
  fc.assert(fc.property(fc.record(Object.fromEntries(fields)), check), { seed: 21, numRuns: 300 });
});
