import { h } from 'vue';
import type { CardFace } from '#shared/cards.ts';
import { totalName } from '#shared/games/blackjack/wording.ts';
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
  pitch: ({ figures }) =>
    `The casino’s race to ${figures.target}, with doubles, splits and a real shoe.`,
  baize: BAIZE,
  chips: CHIPS,
  Felt: BlackjackFelt,
  Overlay: ShoeCount,
  Controls: BlackjackControls,

  prompt({ seats, turn, hand }) {
    if (hand === null) return 'Insurance?';
    const hands = seats[Number(turn)]?.hands ?? [];
    if (hands.length > 1) return `Hand ${hand + 1} of ${hands.length}`;
    const { total = null, soft = false } = hands[hand] ?? {};
    return total === null ? 'Your move' : `You have ${totalName({ total, soft })}`;
  },

  coachPlace({ seat, position }, { seats }) {
    if (position.hands === 1) return seats.length === 1 ? 'beside-hand' : 'right-of-dealer';
    // Split hands climb towards the dealer, so the coach keeps to the other side.
    return seat <= (seats.length - 1) / 2 ? 'right-of-dealer' : 'beside-dealer';
  },
  ...blackjackPages,
};
