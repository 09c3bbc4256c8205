import type { BlackjackRules } from '#shared/games/blackjack/types.ts';

/** Each as it differs from the default rules. */
const CHANGES: Record<string, Partial<BlackjackRules>> = {
  'Las Vegas shoe': {},
  'Double deck': { decks: 2, soft17: 'hit', penetration: 65 },
  'European table': { peek: false, double: '9-11', hands: 2 },
  '6 to 5 trap': { decks: 8, soft17: 'hit', pays: '6:5' },
};

export function namedTables(defaults: BlackjackRules): { name: string; rules: BlackjackRules }[] {
  return Object.entries(CHANGES).map(([name, changes]) => ({
    name,
    rules: { ...defaults, ...changes },
  }));
}

export function sameRules(first: BlackjackRules, second: BlackjackRules): boolean {
  return Object.entries(first).every(([name, value]) => Reflect.get(second, name) === value);
}
