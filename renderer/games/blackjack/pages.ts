import { describeRebuy, percent, perHundred } from '#renderer/components/review/words.ts';
import { rulesInForce } from '#renderer/stores/room.ts';
import { formatLimits } from '#renderer/words.ts';
import { cardName } from '#shared/cards.ts';
import { BLACKJACK_WORDS, totalName } from '#shared/games/blackjack/wording.ts';
import type { BlackjackAnswer, BlackjackPosition } from '#shared/games/blackjack/types.ts';
import { openReply } from '#shared/refusal.ts';
import type { CardsMoment } from '#shared/review.ts';
import type { RoundProgress } from '#shared/round.ts';
import type { GamePages } from '../game.ts';
import { askPart } from './ask.ts';
import { describeRules, edgeName, KEYS, oddsName } from './words.ts';
import BlackjackStrategy from './BlackjackStrategy.vue';
import HouseRules from './HouseRules.vue';

export const blackjackPages: GamePages<'blackjack'> = {
  HouseRules,
  Strategy: BlackjackStrategy,
  computerNames: {
    dealer: 'copies the dealer',
    chart: 'follows the chart',
    counter: 'counts cards',
    perfect: 'perfect',
  },
  keys: {
    'Double, split, surrender': `${KEYS.double} ${KEYS.split} ${KEYS.surrender}`,
    'Insure, or not': `${KEYS.insure} ${KEYS.decline}`,
    'Show the count': KEYS.count,
  },

  rules(rulebook) {
    const { target, dealerStandsOn, insurancePays } = rulebook.games.blackjack.figures;
    const rules = rulesInForce('blackjack');
    const soft17 = rules.soft17 === 'hit' ? `, and on soft ${dealerStandsOn}` : '';
    const surrender = rules.surrender ? ' Surrender gives up half the bet, and the hand.' : '';
    const hidden = rules.peek
      ? 'A dealer’s blackjack ends the round at once.'
      : 'A dealer’s blackjack shows only at the end, and takes doubles and splits too.';
    return {
      aim: `Get closer to ${target} than the dealer, without going over.`,
      steps: [
        `Bet ${formatLimits(rulebook.bet)}, in tens. You get two cards, and so does the dealer, one face down. ${hidden}`,
        `Hit to take a card, or stand. Double doubles the bet, for exactly one more card. Split makes two hands of a pair, each with a bet; a split ace gets one card.${surrender}`,
        `The dealer turns the hidden card, and draws below ${dealerStandsOn}${soft17}.`,
        `Over ${target} you bust, and lose. Otherwise you win even money if the dealer busts or is lower. Equal totals push: the bet is returned.`,
      ],
      notes: {
        Cards: `Jacks, queens and kings count 10. An ace counts 11, which makes the total soft, or 1 if 11 would bust. A blackjack is ${target} in the first two cards, not after a split, and pays ${oddsName(rules)}.`,
        Money: `Against an ace, insurance costs half the bet and pays ${insurancePays} to 1 if the dealer has blackjack. ${describeRebuy(rulebook)}`,
        'Your table': describeRules(rules),
      },
    };
  },

  async odds({ rules }) {
    const { value } = openReply(await askPart({ part: 'shoe', rules }));
    return [
      `${edgeName(value)} ${percent(value)}`,
      `From a fresh shoe, perfect play ${value > 0 ? 'wins' : 'loses'} ${perHundred(value)} of every $100 bet, on average. Beside each rule that is not the Las Vegas shoe’s is what it adds to the house edge.`,
    ];
  },

  labelMoment(moment, round, seat) {
    if (moment.type === 'cards') return { name: nameCards(moment, round, seat) };
    const position = moment.position as BlackjackPosition;
    const { label } = BLACKJACK_WORDS[moment.answer as BlackjackAnswer];
    return { name: position.step === 'insurance' ? label : `${label} on ${totalName(position)}` };
  },
};

function nameCards(
  { from, shown }: CardsMoment,
  round: RoundProgress<'blackjack'>,
  seat: number,
): string {
  if (from === 0) return 'The deal';
  const events = round.events.slice(from, shown);
  const cards = events.filter((event) => event.type === 'card');
  const own = cards.flatMap((event) =>
    event.seat === seat && event.card ? [cardName(event.card)] : [],
  );
  const dealerPlays = events.some(({ type }) => type === 'reveal');
  const then = dealerPlays ? ', then the dealer' : '';
  if (own.length > 0) return own.join(', ') + then;
  if (cards.some((event) => event.seat !== 'dealer')) return `The other hands${then}`;
  return dealerPlays ? 'The dealer’s hand' : 'The dealer peeks';
}
