import { h } from 'vue';
import { askStrategy } from '#renderer/bridge.ts';
import { percent, perHundred } from '#renderer/kit/format.ts';
import { wordsFor } from '#shared/advice-text.ts';
import { formatPoints } from '#shared/games/twenty-one/points.ts';
import type { Age, DuelPosition, Pair } from '#shared/games/twenty-one/types.ts';
import { frameOf } from '#shared/games/registry.ts';
import { openReply } from '#shared/refusal.ts';
import { nameOf } from '#shared/round.ts';
import type { GamePages } from '../game.ts';
import { rulesPage } from './rules-page.ts';
import { AGE_NAMES, formatSpan } from './words.ts';
import DuelCard from './DuelCard.vue';
import DuelStrategy from './DuelStrategy.vue';
import { duelDrills } from './drills.ts';
import HouseRules from './HouseRules.vue';
import PositionEditor from './PositionEditor.vue';

const NO_BREAK = '\u00a0';

export const duelPages: GamePages<'twenty-one'> = {
  HouseRules,
  Strategy: DuelStrategy,
  PositionEditor,
  drills: duelDrills,
  computerNames: { casual: 'casual', perfect: 'perfect' },
  keys: {
    'Dependent cards: fewer, more': '← →',
    'Attack cards: fewer, more': '↓ ↑',
    'Draw those cards': 'Enter',
  },

  roleChoice: (age, { attack }) => ({
    label: 'Age',
    options: AGE_NAMES,
    note: `Attack cards run from ${formatSpan(attack[age])}.`,
  }),

  rules: rulesPage,
  sidesOf: (round) =>
    frameOf(round).sides.map(({ cards, sums }, seat) => ({
      name: nameOf(seat, round.setup),
      cards: cards.map(({ kind, value }) => h(DuelCard, { kind, value })),
      total: formatPoints(sums?.total ?? 0),
    })),

  async odds({ game, rules: { mode, lead }, seats }) {
    const [first, second] = seats.map(({ role }) => role) as Pair<Age>;
    const valueTo = async (leader: Age, follower: Age): Promise<number> =>
      openReply(await askStrategy(game, { mode, leader, follower })).value;
    const leading = await valueTo(first, second);
    const gain = lead === 'first' ? leading : (leading - (await valueTo(second, first))) / 2;
    const causes = 'Following is an advantage, and so is being a Youth, whose cards vary less.';
    if (gain === 0) {
      return ['An even match', 'The house takes nothing, and the lead alternates.', causes];
    }
    return [
      `Seat ${gain > 0 ? 1 : 2}’s edge is ${percent(gain)}`,
      `If both play perfectly, it gains ${perHundred(gain)} of every $100 bet, on average. The house takes nothing.`,
      causes,
    ];
  },

  labelMoment(moment, { events, setup }) {
    if (moment.type === 'cards') {
      const last = events
        .slice(moment.from, moment.shown)
        .findLast((event) => event.type === 'card');
      return { name: last ? `Drawn to ${formatPoints(last.sums.total)}` : 'No cards' };
    }
    const { seat, position, answer } = moment;
    const { step } = position as DuelPosition;
    if (step !== 'opening') return { name: `${answer ? 'Take' : 'No'} ${step} card` };
    const name = wordsFor(position, answer).label.replace(/(?<=\d) /g, NO_BREAK);
    return { name, player: nameOf(seat, setup) };
  },
};
