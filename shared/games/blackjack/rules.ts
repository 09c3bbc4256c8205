import { parseLimits } from '#shared/bet-limits.ts';
import {
  betLimits,
  houseRules,
  oneOf,
  within,
  yesOrNo,
  type RulesOf,
} from '#shared/house-rules.ts';
import { formatDollars, type Range } from '#shared/numbers.ts';
import type { Message } from '#shared/words/message.ts';
import { msg, sentences } from '#shared/words/say.ts';

export const DECKS: Range = { lowest: 1, highest: 8 };
export const HANDS: Range = { lowest: 2, highest: 4 };
export const PENETRATION: Range = { lowest: 0, highest: 85 };

const DOMAINS = {
  decks: within(DECKS, 6),
  /** The dealer's move on a soft 17. */
  soft17: oneOf(['stand', 'hit'], 'stand'),
  /** The odds on a blackjack. */
  pays: oneOf(['3:2', '6:5'], '3:2'),
  /** On any two cards, or on these hard totals. */
  double: oneOf(['any', '9-11', '10-11'], 'any'),
  doubleAfterSplit: yesOrNo(true),
  /** The most that a seat may split into. */
  hands: within(HANDS, 4),
  resplitAces: yesOrNo(false),
  surrender: yesOrNo(false),
  peek: yesOrNo(true),
  /** The percentage dealt before a shuffle. At 0 every round has a full shoe. */
  penetration: within(PENETRATION, 75, 'percent'),
  /** The smallest bet and the largest, in dollars. */
  limits: betLimits('10-300', ['5-500', '10-300', '15-1000', '25-2000', '50-5000', '100-10000']),
};

export type BlackjackRules = RulesOf<typeof DOMAINS>;

/** A blackjack wins `won` for each `bet`. */
function oddsOf(pays: BlackjackRules['pays']): { won: number; bet: number } {
  const [won, bet] = pays.split(':');
  return { won: Number(won), bet: Number(bet) };
}

function doubledHands(double: BlackjackRules['double']): Message {
  return msg(`blackjack.rule.double.${double}.hands`);
}

const yesOrNoOption = (isYes: boolean): Message => msg(isYes ? 'rules.yes' : 'rules.no');

export const BLACKJACK_RULES = houseRules<BlackjackRules>(DOMAINS, {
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
  surrender: {
    needs: { rules: { peek: true }, refusal: msg('blackjack.rule.surrender.needsPeek') },
    label: msg('blackjack.rule.surrender.label'),
    option: yesOrNoOption,
    sentence: ({ surrender }) => msg(`blackjack.rule.surrender.${surrender}.sentence`),
    phrase: ({ surrender }) => msg(`blackjack.rule.surrender.${surrender}.phrase`),
    help: 'whether half the bet may be given up; it needs a peek',
    heading: (maySurrender) => maySurrender && 'surrender',
  },
  peek: {
    label: msg('blackjack.rule.peek.label'),
    option: yesOrNoOption,
    sentence: ({ peek }) => msg(`blackjack.rule.peek.${peek}.sentence`),
    phrase: ({ peek }) => !peek && msg('blackjack.rule.peek.phrase'),
    help: 'whether the dealer checks for a blackjack first',
    heading: (peeks) => !peeks && 'no peek',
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
    option: (limits) => msg('blackjack.rule.limits.option', parseLimits(limits)),
    sentence: () => null,
    phrase: ({ limits }) =>
      limits !== DOMAINS.limits.usual && msg('blackjack.rule.limits.phrase', parseLimits(limits)),
    help: 'the smallest bet and the largest, in dollars',
    heading(limits) {
      const { lowest, highest } = parseLimits(limits);
      const span = `${formatDollars(lowest)}–${formatDollars(highest)}`;
      return limits !== DOMAINS.limits.usual && `bets ${span}`;
    },
  },
});
