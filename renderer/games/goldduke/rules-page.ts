import { describeRebuy } from '#renderer/kit/format.ts';
import { rulesInForce } from '#renderer/room.ts';
import { formatLimits } from '#renderer/words.ts';
import type { Rulebook } from '#shared/room.ts';
import type { RulesPage } from '../game.ts';

export function rulesPage(rulebook: Rulebook): RulesPage {
  const { target, ace, dealerDrawsTo } = rulebook.games.goldduke.figures;
  return {
    aim: `Get closer to ${target} than the dealer, without going over.`,
    steps: [
      `Choose your bet: the money that you risk, ${formatLimits(rulebook.bet)}. The dealer, who is your opponent, gives you two cards and takes two, one of them hidden.`,
      `Add up your cards. 2 to 10 count their number; J, Q and K count 10; and A, the ace, counts ${ace}.`,
      `Hit to take another card, as often as you like, or stand to stop. Going over ${target} is called busting, and loses whatever the dealer does next.`,
      `The dealer shows the hidden card, and must take more while on ${dealerDrawsTo} or less.`,
      'If the dealer busts, or has less than you, you keep your bet and win as much again. If the dealer has more, you lose it.',
    ],
    notes: {
      'The cards': 'One deck of 52 is shuffled before every round. Suits do not matter.',
      Money: `Your bankroll is all the play money that you have. ${describeRebuy(rulebook)}`,
    },
    house: [
      rulesInForce('goldduke').ties === 'push'
        ? 'With equal totals you get your bet back. That is called a push.'
        : 'With equal totals you lose your bet.',
    ],
  };
}
