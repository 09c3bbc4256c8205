import { askStrategy } from '#renderer/bridge.ts';
import { stopsOf } from '#renderer/components/replay/steps.ts';
import { describeRebuy, percent, perHundred } from '#renderer/components/review/words.ts';
import { formatLimits } from '#renderer/words.ts';
import { wordsFor } from '#shared/advice-text.ts';
import { cardName } from '#shared/cards.ts';
import { openReply } from '#shared/refusal.ts';
import type { CardsMoment } from '#shared/review.ts';
import type { RoundProgress } from '#shared/round.ts';
import type { GamePages } from '../game.ts';
import GoldDukeStrategy from './GoldDukeStrategy.vue';
import HouseRules from './HouseRules.vue';
import PositionEditor from './PositionEditor.vue';

export const goldDukePages: GamePages<'goldduke'> = {
  HouseRules,
  Strategy: GoldDukeStrategy,
  PositionEditor,
  computerNames: { dealer: 'copies the dealer', chart: 'follows the chart', perfect: 'perfect' },

  rules(rulebook) {
    const { target, ace, dealerDrawsTo } = rulebook.games.goldduke.figures;
    return {
      aim: `Get closer to ${target} than the dealer, without going over.`,
      steps: [
        `Bet ${formatLimits(rulebook.bet)}. You get two cards, and so does the dealer, one of them face down.`,
        `Hit to take a card, or stand. At ${target} or more, your turn is over.`,
        `The dealer turns the hidden card, and draws on ${dealerDrawsTo} or less.`,
        `Over ${target}, you lose, whatever the dealer holds. Otherwise you win if the dealer is over, or lower than you.`,
      ],
      notes: {
        Cards: `2 to 10 count their number, and jacks, queens and kings count 10. An ace is always ${ace}. One deck is shuffled before every round.`,
        Ties: 'Equal totals are a push, and the bet is returned, unless the house rule says that ties lose.',
        Money: `A win pays even money. There is no bonus, doubling, splitting or insurance. ${describeRebuy(rulebook)}`,
      },
    };
  },

  async odds({ game, rules }) {
    const { returns } = openReply(await askStrategy(game, rules));
    return [
      `House edge ${percent(returns.perfect)}`,
      `Even perfect play loses ${perHundred(returns.perfect)} of every $100 bet, on average.`,
      `Following the chart loses ${perHundred(returns.chart)}, and copying the dealer ${perHundred(returns.dealer)}.`,
      'These figures are for one seat. A fuller table shows more cards, which helps a little.',
    ];
  },

  labelMoment(moment, round, seat) {
    if (moment.type === 'decision') {
      const { position, answer } = moment;
      return { name: `${wordsFor(position, answer).label} on ${position.total}` };
    }
    const first = round.events[moment.from];
    // A hand that goes over is lost there and then, whatever is dealt afterwards.
    const isLost = first?.type === 'card' && first.over;
    const shown = isLost ? stopsOf(round).find((stop) => stop > moment.from) : undefined;
    return { name: nameCards(moment, round, seat), shown };
  },
};

function nameCards(
  { from, shown }: CardsMoment,
  round: RoundProgress<'goldduke'>,
  seat: number,
): string {
  if (from === 0) return 'The deal';
  const events = round.events.slice(from, shown);
  const [first] = events;
  if (first?.type === 'card' && first.seat === seat && first.card) {
    const dealerMatters = shown === round.events.length && !first.over;
    return cardName(first.card) + (dealerMatters ? ', then the dealer' : '');
  }
  const othersDraw = events.some((event) => event.type === 'card' && event.seat !== 'dealer');
  if (!othersDraw) return 'The dealer’s hand';
  return events.some(({ type }) => type === 'reveal') ? 'The other hands, then the dealer' : 'The other hands';
}
