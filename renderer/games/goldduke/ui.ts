import { h } from 'vue';
import type { CardFace } from '#shared/cards.ts';
import { msg, t } from '#shared/words/say.ts';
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
    t('goldduke.pitch', { target: figures.target, seats: seats.highest }),
  computerTitles: {
    dealer: msg('lobby.computer.dealer'),
    chart: msg('lobby.computer.chart'),
    perfect: msg('lobby.computer.perfect'),
  },
  Felt: GoldDukeFelt,
  Controls: GoldDukeControls,
  prompt: () => t('goldduke.prompt'),
  coachPlace: (_, { seats }) => (seats.length === 1 ? 'beside-hand' : 'beside-dealer'),
  ...goldDukePages,
};
