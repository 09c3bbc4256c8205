import { describe, expect, test } from 'vitest';
import { GAMES, houseRulesOf, schemasOf } from './games/registry.ts';
import { listRules } from './house-rules.ts';
import { say } from './words/say.ts';

describe.each(GAMES)('every value of every rule of %s', (game) => {
  const house = houseRulesOf(game);

  test.each(listRules(house))('$name can be chosen, saved and said', (rule) => {
    expect(rule.values).toContain(rule.usual);
    for (const value of rule.values) {
      const rules = { ...house.defaults, [rule.name]: value };
      expect(schemasOf(game).rules.parse(rules)).toEqual(rules);
      const said = [rule.option(value), rule.sentence(rules), rule.phrase?.(rules)];
      for (const message of said.filter(Boolean)) expect(say(message)).not.toBe(message.code);
    }
    const options = rule.values.map((value) => say(rule.option(value)));
    expect(new Set(options).size).toBe(options.length);
  });
});
