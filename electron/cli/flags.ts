/** A game's own flags. Games may share a flag's name, so its text is read once the game is known. */
import { parseLimits, writeLimits } from '#shared/bet-limits.ts';
import type { Domain, HouseRules, RuleValue } from '#shared/house-rules.ts';
import { plainNumber, type Range } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import { findWord } from '#shared/typed-words.ts';
import { formatCount } from './output.ts';
import { parseList, parseWord, reading, sameAgain } from './usage.ts';

export interface Flag<Value> {
  /** As in "<cards>". Empty for a switch. */
  takes: string;
  help: string;
  /** Given again, it adds to its value. Any other flag is then refused. */
  isList?: true;
  parse(text: string, earlier?: Value): Value;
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

function yesOrNo(help: string): Flag<boolean> {
  const parse = (text: string): boolean =>
    (findWord(text, ['y', 'n']) ?? parseWord(text, ['yes', 'no'], 'The choice')).startsWith('y');
  return { takes: '<yes|no>', help, parse };
}

export function withDefault(help: string, usual: RuleValue): string {
  return `${help} (default: ${usual === true ? 'yes' : usual === false ? 'no' : usual})`;
}

function ruleFlag(domain: Domain, help: string): Flag<RuleValue> {
  switch (domain.kind) {
    case 'word':
      return choice(domain.values as string[], help);
    case 'yes-or-no':
      return yesOrNo(help);
    case 'limits':
      return { takes: '<min-max>', help, parse: (text) => writeLimits(parseLimits(text)) };
    case 'count':
      return whole('<count>', domain, help);
    case 'percent':
      return whole('<percent>', domain, help, /%$/);
  }
}

/** A flag for each house rule. */
export function ruleFlags<Rules>({ domains, rules }: HouseRules<Rules>): Flags<Rules> {
  const flags = Object.entries(domains as HouseRules['domains']).map(([name, domain]) => {
    const { help } = rules[name as keyof Rules];
    return [name, ruleFlag(domain, withDefault(help, domain.usual))];
  });
  return Object.fromEntries(flags) as Flags<Rules>;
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
  for (const key in flags) {
    for (const text of typed[key] ?? []) {
      const [flag, earlier] = [flags[key], values[key]];
      values[key] = reading(flagName(key), () =>
        flag.isList ? flag.parse(text, earlier) : sameAgain(flag.parse(text), earlier, text),
      );
    }
  }
  return values;
}
