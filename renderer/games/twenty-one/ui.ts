import { h } from 'vue';
import { formatPoints, POINT } from '#shared/games/twenty-one/points.ts';
import type { GameUi } from '../game.ts';
import { duelPages } from './pages.ts';
import { BAIZE } from './look.ts';
import DuelCard from './DuelCard.vue';
import DuelControls from './DuelControls.vue';
import DuelFelt from './DuelFelt.vue';
import ModeChoice from './ModeChoice.vue';

export const duelUi: GameUi<'twenty-one'> = {
  picture: () => [
    h(DuelCard, { kind: 'attack', value: 9 * POINT }),
    h(DuelCard, { kind: 'dependent', value: 2 * POINT }),
    h(DuelCard, { kind: 'attack', value: 14 * POINT }),
  ],
  pitch: ({ figures }) =>
    `A duel to ${formatPoints(figures.target)}, against a friend or the computer.`,
  baize: BAIZE,
  TileRules: ModeChoice,
  Felt: DuelFelt,
  Controls: DuelControls,

  prompt({ step }, age, { attack, dependent }) {
    if (step === 'opening') return 'How many cards?';
    const [sign, { lowest, highest }] = step === 'attack' ? ['+', attack[age]] : ['−', dependent];
    return `One more ${step} card, ${sign}${formatPoints(lowest)} to ${sign}${formatPoints(highest)}?`;
  },

  // Over the follower's empty rows while there are any, and then over no card that is face up.
  coachPlace({ seat, position }, { carry }) {
    if (seat === carry.leader) return `side-${1 - seat}`;
    return position.step === 'opening' ? `side-${seat}` : 'foot';
  },
  gradePlace: 'rail',
  leader: ({ leader }) => leader,
  // The table's usual counts would give some puzzles' answers away.
  drafts: { table: { dependent: 0, attack: 2 }, practice: { dependent: 0, attack: 0 } },
  ...duelPages,
};
