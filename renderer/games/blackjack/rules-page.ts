import { counted, describeRebuy } from '#renderer/kit/format.ts';
import { rulesInForce } from '#renderer/room.ts';
import { formatLimits } from '#renderer/words.ts';
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import type { Rulebook } from '#shared/room.ts';
import type { RulesPage } from '../game.ts';

export function rulesPage(rulebook: Rulebook): RulesPage {
  const { target, dealerStandsOn, insurancePays } = rulebook.games.blackjack.figures;
  return {
    aim: `Get closer to ${target} than the dealer, without going over.`,
    steps: [
      `Choose your bet: the money that you risk, ${formatLimits(rulebook.bet)}, in tens. The dealer, who is your opponent, gives you two cards and takes two, one of them hidden.`,
      `Add up your cards. 2 to 10 count their number, and J, Q and K count 10. A, the ace, counts 11, or 1 if 11 is too much. A total is called soft while an ace counts 11, and otherwise hard.`,
      `Hit to take another card, as often as you like, or stand to stop. Going over ${target} is called busting, and loses whatever the dealer does next.`,
      `The dealer shows the hidden card, and must take more while under ${dealerStandsOn}.`,
      'If the dealer busts, or has less than you, you keep your bet and win as much again. If the dealer has more, you lose it. With equal totals, called a push, you get it back.',
    ],
    notes: {
      'A blackjack': `${target} in your first two cards, but not after a split. It beats any other hand, and pays extra.`,
      Double: 'On your first two cards, you may double your bet and take exactly one more card.',
      Split:
        'Two cards of the same value may become two hands, for a second bet. A split ace gets one more card only.',
      Insurance: `When the dealer shows an ace, you may make an extra bet, half the size, that the dealer has a blackjack. It wins ${insurancePays} times its cost.`,
      Money: `Your bankroll is all the play money that you have. ${describeRebuy(rulebook)}`,
    },
    house: houseRules(rulesInForce('blackjack'), dealerStandsOn),
  };
}

function houseRules(rules: BlackjackRules, standsOn: number): string[] {
  const [won, bet] = rules.pays.split(':');
  const shuffled =
    rules.penetration === 0 ? 'before every round' : `once ${rules.penetration}% is used`;
  const doubles =
    rules.double === 'any' ? 'any two cards' : `hard ${rules.double.replace('-', ' to ')}`;
  return [
    `Cards come from a box, the shoe, of ${counted(rules.decks, 'deck')}. It is shuffled ${shuffled}.`,
    `A blackjack wins $${won} for each $${bet} bet.`,
    `On a soft ${standsOn}, the dealer ${rules.soft17 === 'hit' ? 'takes another card' : 'stops'}.`,
    `You may double on ${doubles}, ${rules.doubleAfterSplit ? 'even' : 'but not'} after a split.`,
    `You may split into ${rules.hands} hands${rules.resplitAces ? ', with aces too' : ', but aces only once'}.`,
    rules.surrender
      ? 'You may surrender: give up your first two cards, for half the bet.'
      : 'You cannot give up a hand for half the bet (surrender).',
    rules.peek
      ? 'The dealer checks for a blackjack first, and one ends the round at once.'
      : 'A dealer’s blackjack shows only at the end, and takes doubles and splits too.',
  ];
}
