/** For values from people, files and other people's programs, which no compiler has checked. */
import { parseLimits } from '#shared/bet-limits.ts';
import type { CardAnswer } from '#shared/cards.ts';
import type { Domain, HouseRules } from '#shared/house-rules.ts';
import { Refusal } from '#shared/refusal.ts';
import { msg } from '#shared/words/say.ts';
import { gameName, type Game } from '#shared/game.ts';
import type { Range } from '#shared/numbers.ts';

const LONGEST_QUOTE = 80;

function describe(value: unknown): string {
  if (typeof value === 'string') {
    return `"${value.slice(0, LONGEST_QUOTE)}${value.length > LONGEST_QUOTE ? '…' : ''}"`;
  }
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'a list' : value instanceof Promise ? 'a promise' : 'an object';
}

/** Says "`rule`, not `value`." A hot path tests in line and calls this, so its own code stays small. */
export function refuse(rule: string, value: unknown): never {
  throw new Refusal(`${rule}, not ${describe(value)}.`);
}

export function checkObject<Value>(value: Value, what: string): Value {
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isObject ? value : refuse(`${what} must be an object`, value);
}

export function checkList<Value>(value: Value, what: string): Value {
  return Array.isArray(value) ? value : refuse(`${what} must be a list`, value);
}

export function checkFunction<Value>(value: Value, what: string): Value {
  return typeof value === 'function' ? value : refuse(`${what} must be a function`, value);
}

export function checkListener<Listener>(onEvent: Listener | undefined): Listener | undefined {
  return onEvent === undefined || onEvent === null ? undefined : checkFunction(onEvent, 'onEvent');
}

export function checkName(name: string): string {
  return typeof name === 'string' ? name : refuse('A name is text', name);
}

export function checkOneOf<Word extends string>(
  word: string,
  words: readonly Word[],
  what: string,
): Word {
  return words.find((each) => each === word) ?? refuse(`${what} is ${words.join(' or ')}`, word);
}

export const CARD_ANSWERS: readonly CardAnswer[] = [0, 1];

export function checkCardAnswer(answer: unknown): CardAnswer {
  if (answer === 0 || answer === 1) return answer;
  throw new Refusal(msg('table.oneCardOffered'));
}

/** A misspelt option is refused, since it would silently give another game. */
export function checkOptions<Options extends object>(
  options: Options,
  known: readonly string[],
  whole: string = 'The options',
  each: string = 'An option',
): Options {
  for (const key of Object.keys(checkObject(options, whole))) checkOneOf(key, known, each);
  return options;
}

/** Dollars and whole cents, give or take what adding them up has rounded. */
export function checkMoney(amount: number): number {
  if (Number.isSafeInteger(amount)) return amount;
  const cents = typeof amount === 'number' ? amount * 100 : NaN;
  const isMoney =
    Number.isSafeInteger(Math.round(cents)) && Math.abs(cents - Math.round(cents)) < 1e-4;
  return isMoney ? amount : refuse('Cash is a number of dollars and whole cents', amount);
}

export function checkRule<Rules, Name extends keyof Rules & string>(
  house: HouseRules<Rules>,
  name: Name,
  value: Rules[Name],
): Rules[Name] {
  if (house.domains[name].values.includes(value)) return value;
  const domain = house.domains[name] as Domain;
  if (domain.kind === 'limits') {
    parseLimits(
      typeof value === 'string' ? value : refuse('The limits are text, such as "25-2000"', value),
    );
    return value;
  }
  const rule = house.rules[name].subject ?? msg('rules.byKey', { name });
  const given = describe(value);
  if ('lowest' in domain) {
    const { lowest, highest } = domain;
    throw new Refusal(msg('rules.notWithin', { rule, lowest, highest, given }));
  }
  const choices = { or: domain.values.map(String) };
  throw new Refusal(msg('rules.notOneOf', { rule, choices, given }));
}

export function checkRules<Rules>(house: HouseRules<Rules>, rules: Rules): Rules {
  for (const name in house.domains) checkRule(house, name, rules[name]);
  for (const name in house.reserved) {
    const [value, words] = [rules[name as keyof Rules], house.reserved[name] as string[]];
    if (value === undefined) continue;
    const given = typeof value === 'string' ? value.split(' ') : [];
    if (!value || words.filter((word) => given.includes(word)).join(' ') !== value) {
      refuse(`The rule "${name}" is some of ${words.join(', ')}, in that order`, value);
    }
  }
  return rules;
}

/** For rules that somebody chose, which may have none of those that the room keeps for itself. */
export function checkOffered<Rules>(house: HouseRules<Rules>, rules: Rules): Rules {
  for (const name in house.reserved) {
    if (rules[name as keyof Rules] !== undefined)
      checkOneOf(name, Object.keys(house.domains), 'A house rule');
  }
  return checkRules(house, rules);
}

/** Fills in the defaults, and checks the whole. */
export function completeRules<Rules>(house: HouseRules<Rules>, given: Partial<Rules>): Rules {
  checkOptions(given, Object.keys(house.domains), 'The house rules', 'A house rule');
  const chosen = Object.entries(given).filter(([, value]) => value !== undefined);
  return checkRules(house, { ...house.defaults, ...Object.fromEntries(chosen) });
}

export function checkSeatCount(game: Game, { lowest, highest }: Range, count: number): void {
  if (count >= lowest && count <= highest) return;
  const values = { game: gameName(game), lowest, highest, count };
  throw new Refusal(msg(lowest === highest ? 'table.seatsExactly' : 'table.seatsBetween', values));
}
