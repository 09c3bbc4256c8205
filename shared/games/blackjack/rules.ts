import { describeLimits, formatLimits, parseLimits } from '#shared/bet-limits.ts';
import {
  betLimits,
  houseRules,
  oneOf,
  within,
  yesOrNo,
  type HouseRules,
  type RulesOf,
} from '#shared/house-rules.ts';
import type { Range } from '#shared/numbers.ts';
import type { Message } from '#shared/words/message.ts';
import { msg, sentences } from '#shared/words/say.ts';
import { inForce, TWISTS, type Twisted } from './twists.ts';

export const DECKS: Range = { lowest: 1, highest: 8 };
export const HANDS: Range = { lowest: 2, highest: 4 };
export const PENETRATION: Range = { lowest: 0, highest: 85 };

const DOMAINS = {
  decks: within(DECKS, 6),
  /** The dealer's move on a soft 17. */
  soft17: oneOf(['stand', 'hit'], 'stand'),
  /** The odds on a blackjack. */
  pays: oneOf(['3:2', '6:5', '7:5', '1:1', '2:1'], '3:2'),
  /** On any two cards, or on these hard totals. */
  double: oneOf(['any', '9-11', '10-11'], 'any'),
  doubleAfterSplit: yesOrNo(true),
  /** The most that a seat may split into. */
  hands: within(HANDS, 4),
  resplitAces: yesOrNo(false),
  /** A split ace may draw and double as any other split hand may. */
  hitSplitAces: yesOrNo(false),
  /** It is late with a peek, and early without. */
  surrender: oneOf([false, true, 'not-ace'], false),
  peek: yesOrNo(true),
  /** Without a peek, a dealer's blackjack takes the opening bet alone. */
  originalBetsOnly: yesOrNo(false),
  /** A hand of this many cards that is not bust wins. */
  charlie: oneOf([false, 5, 6, 7], false),
  /** The percentage dealt before a shuffle. At 0 every round has a full shoe. */
  penetration: within(PENETRATION, 75, 'percent'),
  /** The smallest bet and the largest, in dollars. */
  limits: betLimits('10-300', ['5-500', '10-300', '15-1000', '25-2000', '50-5000', '100-10000']),
};

export type BlackjackRules = RulesOf<typeof DOMAINS> & Twisted;

/** A blackjack wins `won` for each `bet`. */
export function oddsOf(pays: BlackjackRules['pays']): { won: number; bet: number } {
  return { won: Number(pays[0]), bet: Number(pays[2]) };
}

/** With what any twists make of those odds, in their lowest terms. */
export function oddsInForce(rules: BlackjackRules): { won: number; bet: number } {
  const [{ endings, bonuses }, { won, bet }] = [inForce(rules), oddsOf(rules.pays)];
  if (endings.some(({ when }) => when.blackjack)) return { won: 0, bet: 1 };
  const all = bonuses.reduce((all, { when, times }) => (when.blackjack ? all * times : all), won);
  return all % bet === 0 ? { won: all / bet, bet: 1 } : { won: all, bet };
}

function doubledHands(double: BlackjackRules['double']): Message {
  return msg(`blackjack.rule.double.${double}.hands`);
}

/** Only at these odds does an insured blackjack win just the bet, whatever the dealer has. */
export function offersEvenMoney({ pays, twists }: BlackjackRules): boolean {
  return pays === '3:2' && !twists;
}

/** For a message to select on. */
export function surrenderFacts({ surrender, peek }: BlackjackRules): {
  when: string;
  against: string;
} {
  return {
    when: !surrender ? 'never' : peek ? 'late' : 'early',
    against: surrender === 'not-ace' ? 'notAce' : 'any',
  };
}

const yesOrNoOption = (isYes: boolean): Message => msg(isYes ? 'rules.yes' : 'rules.no');

const RULES: HouseRules<BlackjackRules>['rules'] = {
  decks: {
    subject: msg('blackjack.rule.decks.subject'),
    label: msg('blackjack.rule.decks.label'),
    option: (decks) => msg('blackjack.rule.decks.option', { decks }),
    sentence: ({ decks, penetration }) =>
      sentences(
        msg('blackjack.rule.decks.sentence', { decks }),
        msg('blackjack.rule.penetration.sentence', { penetration }),
      ),
    phrase: ({ decks }) => msg('blackjack.rule.decks.phrase', { decks }),
    help: 'decks in the shoe',
    heading: (decks) => (decks === 1 ? '1 deck' : `${decks} decks`),
  },
  pays: {
    subject: msg('blackjack.rule.pays.subject'),
    label: msg('blackjack.rule.pays.label'),
    option: (pays) => msg('blackjack.rule.pays.option', oddsOf(pays)),
    sentence: ({ pays }) => msg('blackjack.rule.pays.sentence', oddsOf(pays)),
    phrase: ({ pays }) => msg('blackjack.rule.pays.phrase', oddsOf(pays)),
    help: 'the odds on a blackjack',
    heading: (pays) => `pays ${pays}`,
  },
  soft17: {
    subject: msg('blackjack.rule.soft17.subject'),
    label: msg('blackjack.rule.soft17.label'),
    option: (soft17) => msg(`blackjack.rule.soft17.${soft17}`),
    sentence: ({ soft17 }) => msg(`blackjack.rule.soft17.${soft17}.sentence`),
    phrase: ({ soft17 }) => msg(`blackjack.rule.soft17.${soft17}.phrase`),
    help: 'the dealer’s move on soft 17',
    heading: (soft17) => (soft17 === 'hit' ? 'dealer hits soft 17' : 'dealer stands on soft 17'),
  },
  double: {
    subject: msg('blackjack.rule.double.subject'),
    label: msg('blackjack.rule.double.label'),
    option: (double) => msg(`blackjack.rule.double.${double}`),
    sentence: ({ double, doubleAfterSplit }) =>
      msg(`blackjack.rule.doubleAfterSplit.${doubleAfterSplit}.sentence`, {
        hands: doubledHands(double),
      }),
    phrase: ({ double, doubleAfterSplit }) =>
      msg(`blackjack.rule.doubleAfterSplit.${doubleAfterSplit}.phrase`, {
        hands: doubledHands(double),
      }),
    help: 'the hands that may double',
    heading: (double) => double !== 'any' && `double on ${double} only`,
  },
  doubleAfterSplit: {
    label: msg('blackjack.rule.doubleAfterSplit.label'),
    option: yesOrNoOption,
    sentence: () => null,
    help: 'whether a split hand may double',
    heading: (mayDouble) => !mayDouble && 'no double after a split',
  },
  hands: {
    subject: msg('blackjack.rule.hands.subject'),
    label: msg('blackjack.rule.hands.label'),
    option: (hands) => msg('blackjack.rule.hands.option', { hands }),
    sentence: ({ hands, resplitAces }) =>
      msg(`blackjack.rule.resplitAces.${resplitAces}.sentence`, { hands }),
    phrase: ({ hands }) => msg('blackjack.rule.hands.phrase', { hands }),
    help: 'the most hands to split into',
    heading: (hands) => hands !== DOMAINS.hands.usual && `split to ${hands} hands`,
  },
  resplitAces: {
    label: msg('blackjack.rule.resplitAces.label'),
    option: yesOrNoOption,
    sentence: () => null,
    phrase: ({ resplitAces }) => resplitAces && msg('blackjack.rule.resplitAces.phrase'),
    help: 'whether aces may be split again',
    heading: (mayResplit) => mayResplit && 'resplit aces',
  },
  hitSplitAces: {
    label: msg('blackjack.rule.hitSplitAces.label'),
    option: yesOrNoOption,
    sentence: ({ hitSplitAces }) => msg(`blackjack.rule.hitSplitAces.${hitSplitAces}.sentence`),
    phrase: ({ hitSplitAces }) => hitSplitAces && msg('blackjack.rule.hitSplitAces.phrase'),
    help: 'whether a split ace is played like any other split hand',
    heading: (mayHit) => mayHit && 'hit split aces',
  },
  surrender: {
    label: msg('blackjack.rule.surrender.label'),
    option: (surrender) =>
      surrender === 'not-ace' ? msg('blackjack.rule.surrender.not-ace') : yesOrNoOption(surrender),
    sentence: (rules) =>
      sentences(
        msg(`blackjack.rule.surrender.${rules.surrender}.sentence`),
        !!rules.surrender && !rules.peek && msg('blackjack.rule.surrender.early.sentence'),
      ),
    phrase: (rules) => msg('blackjack.rule.surrender.phrase', surrenderFacts(rules)),
    help: 'whether half the bet may be given up: late with a peek, and early without',
    heading: (surrender, { peek }) =>
      surrender &&
      `${peek ? 'late' : 'early'} surrender${surrender === 'not-ace' ? ' but not against an ace' : ''}`,
  },
  peek: {
    label: msg('blackjack.rule.peek.label'),
    option: yesOrNoOption,
    sentence: ({ peek, originalBetsOnly }) =>
      msg(
        !peek && originalBetsOnly
          ? 'blackjack.rule.originalBetsOnly.sentence'
          : `blackjack.rule.peek.${peek}.sentence`,
      ),
    phrase: ({ peek }) => !peek && msg('blackjack.rule.peek.phrase'),
    help: 'whether the dealer checks for a blackjack first',
    heading: (peeks) => !peeks && 'no peek',
  },
  originalBetsOnly: {
    mattersWith: { peek: false },
    label: msg('blackjack.rule.originalBetsOnly.label'),
    option: yesOrNoOption,
    sentence: () => null,
    phrase: ({ originalBetsOnly, peek }) =>
      originalBetsOnly && !peek && msg('blackjack.rule.originalBetsOnly.phrase'),
    help: 'without a peek, whether a dealer’s blackjack takes the opening bet alone',
    heading: (isAlone, { peek }) => isAlone && !peek && 'original bets only',
  },
  charlie: {
    subject: msg('blackjack.rule.charlie.subject'),
    label: msg('blackjack.rule.charlie.label'),
    option: (cards) => (cards ? msg('blackjack.rule.charlie.option', { cards }) : msg('rules.no')),
    sentence: ({ charlie: cards }) =>
      cards ? msg('blackjack.rule.charlie.sentence', { cards }) : null,
    phrase: ({ charlie: cards }) => cards && msg('blackjack.rule.charlie.phrase', { cards }),
    help: 'the number of cards that wins if it is not bust',
    heading: (cards) => cards && `${cards}-card Charlie`,
  },
  penetration: {
    subject: msg('blackjack.rule.penetration.subject'),
    leavesOddsAlone: true,
    label: msg('blackjack.rule.penetration.label'),
    option: (penetration) => msg('blackjack.rule.penetration.option', { penetration }),
    sentence: () => null,
    help: 'the percentage dealt before a shuffle',
    heading: (share) => (share === 0 ? 'shuffled every round' : `${share}% dealt`),
  },
  limits: {
    leavesOddsAlone: true,
    label: msg('blackjack.rule.limits.label'),
    option: (limits) => describeLimits(parseLimits(limits)),
    sentence: () => null,
    phrase: ({ limits }) =>
      limits !== DOMAINS.limits.usual &&
      msg('blackjack.rule.limits.phrase', { limits: describeLimits(parseLimits(limits)) }),
    help: 'the smallest bet and the largest, in dollars',
    heading: (limits) =>
      limits !== DOMAINS.limits.usual && `bets ${formatLimits(parseLimits(limits))}`,
  },
};

export const BLACKJACK_RULES = houseRules<BlackjackRules>(DOMAINS, RULES, { twists: TWISTS });
