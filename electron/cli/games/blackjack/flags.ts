import {
  DECKS,
  DOUBLE_RULES,
  HANDS,
  PAYOUTS,
  PENETRATION,
  SOFT_17_RULES,
  type BlackjackRules,
} from '#shared/games/blackjack/types.ts';
import { formatDollars, plainNumber, type Range } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import { DEFAULT_RULES, DEFAULT_SPREAD } from '#engine/games/blackjack/rules.ts';
import { MAX_BET, MIN_BET, STARTING_BANKROLL } from '#engine/money.ts';
import { formatCount } from '../../figures.ts';
import { choice, list, word, type Flag, type Flags } from '../../flags.ts';
import { findWord, parseWord } from '../../usage.ts';

const SPREAD: Range = { lowest: 1, highest: MAX_BET / MIN_BET };
const BANKROLL: Range = { lowest: MIN_BET, highest: 1e9 };

/** Whatever people put between two numbers: "3/2", "3 to 2" and "9–11". */
const BETWEEN = /(?<=\d)\s*(?:to|[:/\p{Pd}])\s*(?=\d)/iu;

/** `unit` matches what may stand beside the digits, as in "75%". */
function whole(takes: string, range: Range, help: string, unit: RegExp = /^$/): Flag<number> {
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

/** A choice whose words are two numbers with `mark` between them. */
function pair<Word extends string>(words: readonly Word[], mark: string, help: string): Flag<Word> {
  const parse = (text: string): Word =>
    findWord(plainNumber(text).replace(BETWEEN, mark), words) ??
    parseWord(text, words, 'The choice');
  return { ...choice(words, help), parse };
}

function yesOrNo(help: string, usual: boolean): Flag<boolean> {
  const parse = (text: string): boolean =>
    (findWord(text, ['y', 'n']) ?? parseWord(text, ['yes', 'no'], 'The choice')).startsWith('y');
  return { takes: '<yes|no>', help: withDefault(help, usual ? 'yes' : 'no'), parse };
}

function withDefault(help: string, usual: string | number): string {
  return `${help} (default: ${usual})`;
}

const usual = DEFAULT_RULES;

const rules: Flags<BlackjackRules> = {
  decks: whole('<count>', DECKS, withDefault('decks in the shoe', usual.decks)),
  soft17: choice(SOFT_17_RULES, withDefault('the dealer’s move on soft 17', usual.soft17)),
  pays: pair(PAYOUTS, ':', withDefault('the odds on a blackjack', usual.pays)),
  double: pair(DOUBLE_RULES, '-', withDefault('the hands that may double', usual.double)),
  doubleAfterSplit: yesOrNo('whether a split hand may double', usual.doubleAfterSplit),
  hands: whole('<count>', HANDS, withDefault('the most hands to split into', usual.hands)),
  resplitAces: yesOrNo('whether aces may be split again', usual.resplitAces),
  surrender: yesOrNo('whether half the bet may be given up; it needs a peek', usual.surrender),
  peek: yesOrNo('whether the dealer checks for a blackjack first', usual.peek),
  penetration: whole(
    '<percent>',
    PENETRATION,
    withDefault('the percentage dealt before a shuffle', usual.penetration),
    /%$/,
  ),
};

export const blackjackFlags = {
  play: rules,
  advise: {
    hand: list('<cards>', 'your cards, as in 8,8; leave it out to value the next round'),
    up: word('<card>', 'the dealer’s face-up card'),
    seen: list('<cards>', 'the other cards dealt since the shuffle'),
    afterSplit: { takes: '', help: 'the hand came from a split', parse: (): boolean => true },
    ...rules,
  },
  simulate: {
    player: word('<player>', 'chart, counter, perfect, dealer or ./bot.mjs'),
    spread: whole(
      '<count>',
      SPREAD,
      withDefault('the counter’s largest bet, in minimum bets', DEFAULT_SPREAD),
      new RegExp(`^1${BETWEEN.source}`, BETWEEN.flags),
    ),
    bankroll: whole(
      '<dollars>',
      BANKROLL,
      withDefault('give the risk of losing this much', formatDollars(STARTING_BANKROLL)),
      /^\$|\$$/,
    ),
    ...rules,
  },
};
