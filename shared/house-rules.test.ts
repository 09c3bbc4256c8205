import { describe, expect, test } from 'vitest';
import { BLACKJACK_RULES } from './games/blackjack/rules.ts';
import { GAMES, houseRulesOf, schemasOf } from './games/registry.ts';
import { listRules, unmetRule, withRule } from './house-rules.ts';
import { say } from './words/say.ts';

describe.each(GAMES)('every value of every rule of %s', (game) => {
  const house = houseRulesOf(game);

  test.each(listRules(house))('$name can be chosen, saved and said', (rule) => {
    expect(rule.values).toContain(rule.usual);
    for (const value of rule.values) {
      const rules = withRule(house, house.defaults, rule.name, value);
      expect(rules[rule.name]).toBe(value);
      expect(unmetRule(house, rules)).toBeUndefined();
      expect(schemasOf(game).rules.parse(rules)).toEqual(rules);
      const said = [rule.option(value), rule.sentence(rules), rule.phrase?.(rules)];
      for (const message of said.filter(Boolean)) expect(say(message)).not.toBe(message.code);
    }
    const options = rule.values.map((value) => say(rule.option(value)));
    expect(new Set(options).size).toBe(options.length);
  });
});

test('surrender needs a peek, so a change to either brings the other along', () => {
  const change = (rules, name, value) => withRule(BLACKJACK_RULES, rules, name, value);
  const unpeeked = change(BLACKJACK_RULES.defaults, 'peek', false);
  const surrendering = change(unpeeked, 'surrender', true);
  expect(surrendering).toMatchObject({ surrender: true, peek: true });
  expect(change(surrendering, 'peek', false)).toEqual(unpeeked);
  expect(change(unpeeked, 'surrender', false)).toEqual(unpeeked);
});
