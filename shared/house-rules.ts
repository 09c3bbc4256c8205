/**
 * A game's house rules are described once, in its `rules.ts`. Their type, schema, defaults, checks,
 * flags, forms and wording are all made from that.
 */
import type { Range } from './numbers.ts';
import { Refusal } from './refusal.ts';
import type { Message } from './words/message.ts';
import { msg } from './words/say.ts';

export type RuleValue = string | number | boolean;

/** The values that a rule can take, in the order in which they are offered. */
export type Domain<Value = RuleValue> = { usual: Value; values: readonly Value[] } & (
  { kind: 'word' | 'yes-or-no' | 'limits' } | ({ kind: 'count' | 'percent' } & Range)
);

/** Among its words, true and false are yes and no. */
export function oneOf<const Word extends RuleValue>(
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
  /** It changes nothing unless the other rules are these, and a form offers it only then. */
  mattersWith?: Partial<Rules>;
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
  heading(value: Value, rules: Rules): string | false;
}

export interface HouseRules<Rules = AnyRules> {
  /** In the order of the saves and the flags. */
  domains: { [Name in keyof Rules]: Domain<Rules[Name]> };
  /** In the order in which they are told. */
  rules: { [Name in keyof Rules]: Rule<Rules, Rules[Name]> };
  defaults: Rules;
  /**
   * Rules that only the room itself sets, and that no form, flag or shorthand offers. Each is absent,
   * or is some of its words, in this order and with spaces between them.
   */
  reserved: Record<string, readonly string[]>;
}

export function houseRules<Rules>(
  domains: HouseRules<Rules>['domains'],
  rules: HouseRules<Rules>['rules'],
  reserved: HouseRules<Rules>['reserved'] = {},
): HouseRules<Rules> {
  const usual = Object.entries<Domain<unknown>>(domains).map(([name, it]) => [name, it.usual]);
  return { domains, rules, defaults: Object.fromEntries(usual) as Rules, reserved };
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

/** A word that sets one rule or several, as "H17" does, or "ES". */
export interface Term<Rules> {
  word: string;
  sets: Partial<Rules>;
  /** What it sets unless another word says otherwise. */
  suggests?: Partial<Rules>;
}

/** How players write a game's rules. */
export interface Shorthand<Rules> {
  example: string;
  /** Refuses a word that it does not know. */
  read: (text: string) => Term<Rules>[];
  /** One word, such as "H17" or "late", if that is what the text is. */
  find: (text: string) => Term<Rules> | undefined;
}

/** Refuses two words that disagree, and names them. */
export function combineTerms<Rules>(terms: readonly Term<Rules>[]): Partial<Rules> {
  const [set, suggested]: [Partial<Rules>, Partial<Rules>] = [{}, {}];
  for (const { word, sets, suggests } of terms) {
    for (const name in sets) {
      if (!(name in set) || set[name] === sets[name]) continue;
      const first = terms.find((term) => name in term.sets)?.word as string;
      throw new Refusal(msg('rules.conflict', { first, second: word }));
    }
    Object.assign(set, sets);
    Object.assign(suggested, suggests);
  }
  return { ...suggested, ...set };
}
