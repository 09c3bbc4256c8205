/**
 * A game's house rules are described once, in its `rules.ts`. Their type, schema, defaults, checks,
 * flags, forms and wording are all made from that.
 */
import type { Range } from './numbers.ts';
import type { Message } from './words/message.ts';

export type RuleValue = string | number | boolean;

/** The values that a rule can take, in the order in which they are offered. */
export type Domain<Value = RuleValue> = { usual: Value; values: readonly Value[] } & (
  { kind: 'word' | 'yes-or-no' | 'limits' } | ({ kind: 'count' | 'percent' } & Range)
);

export function oneOf<const Word extends string>(
  values: readonly Word[],
  usual: NoInfer<Word>,
): Domain<Word> {
  return { kind: 'word', values, usual };
}

export function yesOrNo(usual: boolean): Domain<boolean> {
  return { kind: 'yes-or-no', values: [true, false], usual };
}

export function within(
  { lowest, highest }: Range,
  usual: number,
  kind: 'count' | 'percent' = 'count',
): Domain<number> {
  const values = Array.from({ length: highest - lowest + 1 }, (_, index) => lowest + index);
  return { kind, lowest, highest, values, usual };
}

/** Any that `parseLimits` reads. The `values` are only those that a form suggests. */
export function betLimits(usual: string, values: readonly string[]): Domain<string> {
  return { kind: 'limits', values, usual };
}

export type RulesOf<Domains extends Record<string, Domain>> = {
  [Name in keyof Domains]: Domains[Name]['usual'];
};

export type AnyRules = Record<string, RuleValue>;

/** All that is said of one rule. Its wording is given every rule, as two may share a sentence. */
export interface Rule<Rules = AnyRules, Value = RuleValue> {
  /** For a refusal: "The number of decks". Without it, the rule goes by its key. */
  subject?: Message;
  /** What the other rules must be while this one is not at its default. */
  needs?: { rules: Partial<Rules>; refusal: Message };
  /** The solver's results for a full shoe are the same whatever it is. */
  leavesOddsAlone?: boolean;

  /** Of its field in a form. */
  label: Message;
  option(value: Value): Message;
  /** Stands under the field. */
  note?(value: Value): Message;
  /** For the rules page. Null where another rule's sentence says it. */
  sentence(rules: Rules): Message | null;
  /** For the window's one line about a table. */
  phrase?(rules: Rules): Message | false;

  /** The terminal stays in English: the flag's help, and the rule's part of a table's heading. */
  help: string;
  heading(value: Value): string | false;
}

export interface HouseRules<Rules = AnyRules> {
  /** In the order of the saves and the flags. */
  domains: { [Name in keyof Rules]: Domain<Rules[Name]> };
  /** In the order in which they are told. */
  rules: { [Name in keyof Rules]: Rule<Rules, Rules[Name]> };
  defaults: Rules;
}

export function houseRules<Rules>(
  domains: HouseRules<Rules>['domains'],
  rules: HouseRules<Rules>['rules'],
): HouseRules<Rules> {
  const usual = Object.entries<Domain<unknown>>(domains).map(([name, it]) => [name, it.usual]);
  return { domains, rules, defaults: Object.fromEntries(usual) as Rules };
}

/** A rule with all that is known of it, for code that goes through any game's. */
export type NamedRule<Rules> = Rule<Rules> & Domain & { name: keyof Rules & string };

export function ruleOf<Rules>(house: HouseRules<Rules>, name: keyof Rules): NamedRule<Rules> {
  return { name, ...house.domains[name], ...house.rules[name] } as NamedRule<Rules>;
}

/** In the order in which they are told. */
export function listRules<Rules>(house: HouseRules<Rules>): NamedRule<Rules>[] {
  return Object.keys(house.rules).map((name) => ruleOf(house, name as keyof Rules));
}

export function hasRules<Rules>(rules: Rules, wanted: Partial<Rules>): boolean {
  return Object.entries(wanted).every(([name, value]) => rules[name as keyof Rules] === value);
}

/** The first rule that is in force without what it needs. */
export function unmetRule<Rules>(house: HouseRules<Rules>, rules: Rules): keyof Rules | undefined {
  for (const name in house.rules) {
    const { needs } = house.rules[name];
    if (needs && rules[name] !== house.defaults[name] && !hasRules(rules, needs.rules)) return name;
  }
  return undefined;
}

/** A change brings along what it needs, and a rule that it leaves unmet goes back to its default. */
export function withRule<Rules>(
  house: HouseRules<Rules>,
  rules: Rules,
  name: keyof Rules,
  value: RuleValue,
): Rules {
  const needed = value === house.defaults[name] ? {} : house.rules[name].needs?.rules;
  const changed: Rules = { ...rules, ...needed, [name]: value };
  for (let unmet; (unmet = unmetRule(house, changed));) changed[unmet] = house.defaults[unmet];
  return changed;
}
