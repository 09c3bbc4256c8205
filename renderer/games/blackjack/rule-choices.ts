/** The house rules as a form asks for them. */
import { DECKS, HANDS, PENETRATION, type BlackjackRules } from '#shared/games/blackjack/types.ts';
import type { Range } from '#shared/numbers.ts';

export type RuleName = keyof BlackjackRules;
export type RuleValue = BlackjackRules[RuleName];
type Options = [value: RuleValue, name: string][];

const YES_OR_NO: Options = [
  [true, 'Yes'],
  [false, 'No'],
];

function numbers({ lowest, highest }: Range, name: (value: number) => string = String): Options {
  return Array.from({ length: highest - lowest + 1 }, (_, index) => {
    const value = lowest + index;
    return [value, name(value)];
  });
}

export const RULE_CHOICES: Record<RuleName, { label: string; options: Options }> = {
  decks: { label: 'Decks', options: numbers(DECKS) },
  pays: {
    label: 'Blackjack pays',
    options: [
      ['3:2', '3 to 2'],
      ['6:5', '6 to 5'],
    ],
  },
  soft17: {
    label: 'Dealer on soft 17',
    options: [
      ['stand', 'Stands'],
      ['hit', 'Hits'],
    ],
  },
  double: {
    label: 'Double on',
    options: [
      ['any', 'Any two'],
      ['9-11', '9 to 11'],
      ['10-11', '10 or 11'],
    ],
  },
  doubleAfterSplit: { label: 'Double after split', options: YES_OR_NO },
  hands: { label: 'Split to', options: numbers(HANDS, (hands) => `${hands} hands`) },
  resplitAces: { label: 'Resplit aces', options: YES_OR_NO },
  peek: { label: 'Dealer peeks', options: YES_OR_NO },
  surrender: { label: 'Surrender', options: YES_OR_NO },
  penetration: {
    label: 'Shuffle after',
    options: numbers(PENETRATION, (share) => (share === 0 ? '1 round' : `${share}%`)),
  },
};

/** The terminal takes any share of the shoe, but a menu offers every fifth and the one in force. */
export function optionsFor(name: RuleName, rules: BlackjackRules): Options {
  return RULE_CHOICES[name].options.filter(
    ([value]) => name !== 'penetration' || Number(value) % 5 === 0 || value === rules[name],
  );
}

/** Surrender needs a peek, so a change to either brings the other along. */
export function withRule(rules: BlackjackRules, name: RuleName, value: RuleValue): BlackjackRules {
  const changed = { ...rules, [name]: value };
  if (changed.surrender && !changed.peek) {
    return name === 'peek' ? { ...changed, surrender: false } : { ...changed, peek: true };
  }
  return changed;
}
