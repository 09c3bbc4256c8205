import { h } from 'vue';
import { formatPoints, POINT } from '#shared/games/twenty-one/points.ts';
import { msg, t } from '#shared/words/say.ts';
import type { GameUi } from '../game.ts';
import { duelPages } from './pages.ts';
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
  pitch: ({ figures }) => t('twenty-one.pitch', { target: formatPoints(figures.target) }),
  computerTitles: {
    casual: msg('lobby.computer.casual'),
    perfect: msg('lobby.computer.perfect'),
  },
  baize: { '--felt-light': '#6e2742', '--felt': '#521a31', '--felt-dark': '#2d0c1b' },
  TileRules: ModeChoice,
  Felt: DuelFelt,
  Controls: DuelControls,

  prompt({ step }, age, { attack, dependent }) {
    if (step === 'opening') return t('twenty-one.prompt.opening');
    const { lowest, highest } = step === 'attack' ? attack[age] : dependent;
    const span = { lowest: formatPoints(lowest), highest: formatPoints(highest) };
    return t(step === 'attack' ? 'twenty-one.prompt.attack' : 'twenty-one.prompt.dependent', span);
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
