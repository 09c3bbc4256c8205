import { percent, perHundred } from '#renderer/kit/format.ts';
import { againstDealer } from '#renderer/rules/sides.ts';
import { cardName, handText } from '#shared/cards.ts';
import { BLACKJACK_WORDS, totalName } from '#shared/games/blackjack/wording.ts';
import type {
  BlackjackAnswer,
  BlackjackEvent,
  BlackjackPosition,
} from '#shared/games/blackjack/types.ts';
import { frameOf } from '#shared/games/registry.ts';
import { openReply } from '#shared/refusal.ts';
import type { CardsMoment } from '#shared/review.ts';
import type { RoundProgress } from '#shared/round.ts';
import type { GamePages } from '../game.ts';
import { rulesPage } from './rules-page.ts';
import { askPart } from './ask.ts';
import { COUNT_KEY, edgeName } from './words.ts';
import BlackjackStrategy from './BlackjackStrategy.vue';
import { blackjackDrills } from './drills/topics.ts';
import HouseRules from './HouseRules.vue';
import PositionEditor from './PositionEditor.vue';

const keysOf = (...answers: BlackjackAnswer[]): string =>
  answers.map((answer) => BLACKJACK_WORDS[answer].key).join(' ');

export const blackjackPages: GamePages<'blackjack'> = {
  HouseRules,
  Strategy: BlackjackStrategy,
  PositionEditor,
  drills: blackjackDrills,
  computerNames: {
    dealer: 'copies the dealer',
    chart: 'follows the chart',
    counter: 'counts cards',
    perfect: 'perfect',
  },
  keys: {
    'Double, split, surrender': keysOf('double', 'split', 'surrender'),
    'Insure, or not': keysOf('insure', 'decline'),
    'Show the count': COUNT_KEY,
  },

  rules: rulesPage,
  sidesOf(round) {
    const { seats, dealer } = frameOf(round);
    return againstDealer(
      seats.flatMap(({ hands }) => hands),
      dealer,
    );
  },

  async odds({ rules }) {
    const { value } = openReply(await askPart({ part: 'shoe', rules }));
    return [
      `${edgeName(value)} ${percent(value)}`,
      `From a fresh shoe, perfect play ${value > 0 ? 'wins' : 'loses'} ${perHundred(value)} of every $100 bet, on average. Each rule is compared with the Las Vegas shoe’s.`,
    ];
  },

  labelMoment(moment, round, seat) {
    if (moment.type === 'cards') return { name: nameCards(moment, round, seat) };
    const position = moment.position as BlackjackPosition;
    const { label } = BLACKJACK_WORDS[moment.answer as BlackjackAnswer];
    if (position.step === 'insurance') return { name: label };
    const name = `${label} on ${totalName(position)}`;
    const answered = round.events[moment.shown - 1];
    if (answered?.type !== 'answer' || !luckWaits(round.events.slice(0, moment.shown - 1), seat))
      return { name };
    const hand = frameOf(round, moment.shown - 1).seats[seat]?.hands[answered.hand];
    return { name: `${handText(hand?.cards ?? [])}: ${name}` };
  },
};

/** After a split or insurance the cards are valued together at the end, so each move names its own. */
function luckWaits(events: readonly BlackjackEvent[], seat: number): boolean {
  return events.some(
    (event) =>
      event.type === 'answer' &&
      event.seat === seat &&
      (event.answer === 'split' || event.answer === 'insure'),
  );
}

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
  if (own.length > 1 && luckWaits(round.events.slice(0, shown), seat))
    return `All the cards drawn${then}`;
  if (own.length > 0) return own.join(', ') + then;
  if (cards.some((event) => event.seat !== 'dealer')) return `The other hands${then}`;
  return dealerPlays ? 'The dealer’s hand' : 'The dealer peeks';
}
