import { h } from 'vue';
import type { CardFace } from '#shared/cards.ts';
import type { GameUi } from '../game.ts';
import { goldDukePages } from './pages.ts';
import PlayingCard from '#renderer/kit/art/PlayingCard.vue';
import GoldDukeControls from './GoldDukeControls.vue';
import GoldDukeFelt from './GoldDukeFelt.vue';

const PICTURED: CardFace[] = [
  { rank: '3', suit: 'clubs' },
  { rank: 'A', suit: 'spades' },
  { rank: 'K', suit: 'hearts' },
];

export const goldDukeUi: GameUi<'goldduke'> = {
  picture: () => PICTURED.map((card) => h(PlayingCard, { card })),
  pitch: ({ figures, seats }) =>
    `Beat the dealer to ${figures.target}, alone or with up to ${seats.highest} at the table.`,
  Felt: GoldDukeFelt,
  Controls: GoldDukeControls,
  prompt: () => 'Another card?',
  coachPlace: (_, { seats }) => (seats.length === 1 ? 'beside-hand' : 'beside-dealer'),
  ...goldDukePages,
};
