/** A game's own flags. Games may share a flag's name, so its text is read once the game is known. */
import { parseLimits, writeLimits } from '#shared/bet-limits.ts';
import { combineTerms, type Domain, type HouseRules } from '#shared/house-rules.ts';
import type { AnyRules, RuleValue, Shorthand, Term } from '#shared/house-rules.ts';
import { plainNumber, type Range } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import { findYes, plainWord } from '#shared/typed-words.ts';
import { formatCount } from './output.ts';
import { parseList, parseWord, reading, sameAgain } from './usage.ts';

export interface Flag<Value> {
  /** As in "<cards>". Empty for a switch. */
  takes: string;
  help: string;
  /** Given again, it adds to its value. Any other flag is then refused. */
  isList?: true;
  parse(text: string, earlier?: Value): Value;
  /** Reads what players call a rule. That may set others too, and leaves nothing to `parse`. */
  terms?(text: string): Term<AnyRules>[] | undefined;
}

/** The key `afterSplit` is the flag `--after-split`. */
export type Flags<Values = Record<string, unknown>> = { [Key in keyof Values]: Flag<Values[Key]> };

/** What followed each flag, every time that it was given. */
export type Typed = Record<string, string[]>;

export function flagName(key: string): string {
  return `--${key.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
}

/** Whatever people put between two numbers: "3/2", "3 to 2" and "9–11". */
export const BETWEEN = /(?<=\d)\s*(?:to|[:/\p{Pd}])\s*(?=\d)/iu;

/** `unit` matches what may stand beside the digits, as in "75%". */
export function whole(
  takes: string,
  range: Range,
  help: string,
  unit: RegExp = /^$/,
): Flag<number> {
  const parse = (text: string): number => {
    const digits = plainNumber(text).replace(unit, '').trim();
    const isWhole = /^(\d+|\d{1,3}(,\d{3})+)(\.00?)?$/.test(digits);
    const value = isWhole ? Number(digits.replaceAll(',', '')) : NaN;
    if (value >= range.lowest && value <= range.highest) return value;
    const span = `${range.lowest} to ${formatCount(range.highest)}`;
    throw new Refusal(`Give a whole number from ${span}, not "${text}".`);
  };
  return { takes, help, parse };
}

export function choice<Word extends string>(words: readonly Word[], help: string): Flag<Word> {
  const parse = (text: string): Word =>
    words.find((word) => word.replace(BETWEEN, ':') === plainNumber(text).replace(BETWEEN, ':')) ??
    parseWord(text, words, 'The choice');
  return { takes: `<${words.join('|')}>`, help, parse };
}

function wordFor(value: RuleValue): string {
  return value === true ? 'yes' : value === false ? 'no' : String(value);
}

function ruleChoice(values: readonly RuleValue[], help: string): Flag<RuleValue> {
  const words = choice(values.map(wordFor), help);
  const parse = (text: string): RuleValue => {
    const joined = findYes(text) ?? plainWord(text).replace(/[\s_\p{Pd}]+/gu, '-');
    const valueOf = (word: string): RuleValue | undefined =>
      values.find((value) => wordFor(value) === word);
    return valueOf(wordFor(joined)) ?? (valueOf(words.parse(text)) as RuleValue);
  };
  return { ...words, parse };
}

export function withDefault(help: string, usual: RuleValue): string {
  return `${help} (default: ${wordFor(usual)})`;
}

function ruleFlag(domain: Domain, help: string): Flag<RuleValue> {
  switch (domain.kind) {
    case 'word':
    case 'yes-or-no':
      return ruleChoice(domain.values, help);
    case 'limits':
      return { takes: '<min-max>', help, parse: (text) => writeLimits(parseLimits(text)) };
    case 'count':
      return whole('<count>', domain, help);
    case 'percent':
      return whole('<percent>', domain, help, /%$/);
  }
}

/** A flag for each house rule. With a shorthand, each takes its words too, and `--rules` any. */
export function ruleFlags<Rules>(
  { domains, rules }: HouseRules<Rules>,
  shorthand?: Shorthand<Rules>,
): Flags<Rules> {
  const flags = Object.entries(domains as HouseRules['domains']).map(([name, domain]) => {
    const { help } = rules[name as keyof Rules];
    const terms = (text: string): Term<Rules>[] | undefined => {
      const term = shorthand?.find(text);
      return term && name in term.sets
        ? [{ ...term, word: `${flagName(name)} ${text.trim()}` }]
        : undefined;
    };
    return [name, { ...ruleFlag(domain, withDefault(help, domain.usual)), terms }];
  });
  const all = shorthand && {
    rules: {
      ...word('<shorthand>', `house rules as players write them: "${shorthand.example}"`),
      terms: shorthand.read,
    },
  };
  return { ...all, ...Object.fromEntries(flags) } as Flags<Rules>;
}

export function list(takes: string, help: string): Flag<string[]> {
  return { takes, help, isList: true, parse: parseList };
}

/** Beside a plain comma, any other is part of a file's name. */
export function fileList(takes: string, help: string): Flag<string[]> {
  const parse: Flag<string[]>['parse'] = (text, earlier) =>
    parseList(text, earlier, text.includes(',') ? /,/ : undefined);
  return { takes, help, isList: true, parse };
}

export function word(takes: string, help: string): Flag<string> {
  return { takes, help, parse: (text) => text.trim() };
}

/** Holds only the flags that were given. */
export function readFlags<Values>(flags: Flags<Values>, typed: Typed): Partial<Values> {
  const values: Partial<Values> = {};
  const terms: Term<AnyRules>[] = [];
  for (const key in flags) {
    for (const text of typed[key] ?? []) {
      const [flag, earlier] = [flags[key], values[key]];
      reading(flagName(key), () => {
        const spelt = flag.terms?.(text);
        if (spelt) terms.push(...spelt);
        else if (flag.isList) values[key] = flag.parse(text, earlier);
        else values[key] = sameAgain(flag.parse(text), earlier, text);
      });
    }
  }
  const plain = Object.entries(values).map(([key, value]) => ({
    word: `${flagName(key)} ${typed[key]?.at(-1)?.trim()}`,
    sets: { [key]: value as RuleValue },
  }));
  return reading(null, () => combineTerms([...terms, ...plain])) as Partial<Values>;
}
