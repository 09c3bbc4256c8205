import { askStrategy } from '#renderer/bridge.ts';
import { stopsOf } from '#renderer/history/replay/steps.ts';
import { percent, perHundred } from '#renderer/kit/format.ts';
import { againstDealer } from '#renderer/rules/sides.ts';
import { wordsFor } from '#shared/advice-text.ts';
import { cardName } from '#shared/cards.ts';
import { frameOf } from '#shared/games/registry.ts';
import { openReply } from '#shared/refusal.ts';
import type { CardsMoment } from '#shared/review.ts';
import type { RoundProgress } from '#shared/round.ts';
import type { GamePages } from '../game.ts';
import { goldDukeDrills } from './drills.ts';
import { rulesPage } from './rules-page.ts';
import GoldDukeStrategy from './GoldDukeStrategy.vue';
import HouseRules from './HouseRules.vue';
import PositionEditor from './PositionEditor.vue';

export const goldDukePages: GamePages<'goldduke'> = {
  HouseRules,
  Strategy: GoldDukeStrategy,
  PositionEditor,
  drills: goldDukeDrills,
  computerNames: { dealer: 'copies the dealer', chart: 'follows the chart', perfect: 'perfect' },

  rules: rulesPage,
  sidesOf(round) {
    const { hands, dealer } = frameOf(round);
    return againstDealer(hands, dealer);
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
  return events.some(({ type }) => type === 'reveal')
    ? 'The other hands, then the dealer'
    : 'The other hands';
}
