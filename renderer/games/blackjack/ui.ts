import { h } from 'vue';
import type { CardFace } from '#shared/cards.ts';
import { totalName } from '#shared/games/blackjack/wording.ts';
import { msg, t } from '#shared/words/say.ts';
import type { GameUi } from '../game.ts';
import { blackjackPages } from './pages.ts';
import { BAIZE, CHIPS } from './look.ts';
import PlayingCard from '#renderer/kit/art/PlayingCard.vue';
import BlackjackControls from './BlackjackControls.vue';
import BlackjackFelt from './BlackjackFelt.vue';
import ShoeCount from './ShoeCount.vue';

const PICTURED: (CardFace | null)[] = [
  null,
  { rank: 'J', suit: 'spades' },
  { rank: 'A', suit: 'hearts' },
];

export const blackjackUi: GameUi<'blackjack'> = {
  picture: () => PICTURED.map((card) => h(PlayingCard, { card })),
  pitch: ({ figures }) => t('blackjack.pitch', { target: figures.target }),
  computerTitles: {
    dealer: msg('lobby.computer.dealer'),
    chart: msg('lobby.computer.chart'),
    counter: msg('lobby.computer.counter'),
    perfect: msg('lobby.computer.perfect'),
  },
  baize: BAIZE,
  chips: CHIPS,
  Felt: BlackjackFelt,
  Overlay: ShoeCount,
  Controls: BlackjackControls,

  prompt({ seats, turn, hand }) {
    if (hand === null) return t('blackjack.prompt.insurance');
    const hands = seats[Number(turn)]?.hands ?? [];
    if (hands.length > 1)
      return t('blackjack.prompt.hand', { number: hand + 1, hands: hands.length });
    const { total = null, soft = false } = hands[hand] ?? {};
    return total === null
      ? t('blackjack.prompt.move')
      : t('blackjack.prompt.total', { total: totalName({ total, soft }) });
  },

  coachPlace({ seat, position }, { seats }) {
    if (position.hands === 1) return seats.length === 1 ? 'beside-hand' : 'right-of-dealer';
    // Split hands climb towards the dealer, so the coach keeps to the other side.
    return seat <= (seats.length - 1) / 2 ? 'right-of-dealer' : 'beside-dealer';
  },
  ...blackjackPages,
};
