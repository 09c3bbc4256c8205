import { askStrategy } from '#renderer/bridge.ts';
import { describeRebuy, percent, perHundred } from '#renderer/components/review/words.ts';
import { formatLimits } from '#renderer/words.ts';
import { wordsFor } from '#shared/advice-text.ts';
import { formatPoints } from '#shared/games/twenty-one/points.ts';
import type { Age, DuelPosition, Pair } from '#shared/games/twenty-one/types.ts';
import { formatDollars } from '#shared/numbers.ts';
import { openReply } from '#shared/refusal.ts';
import { nameOf } from '#shared/round.ts';
import type { GamePages } from '../game.ts';
import { AGE_NAMES, formatSpan } from './words.ts';
import DuelStrategy from './DuelStrategy.vue';
import HouseRules from './HouseRules.vue';

const NO_BREAK = '\u00a0';

export const duelPages: GamePages<'twenty-one'> = {
  HouseRules,
  Strategy: DuelStrategy,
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

  rules(rulebook) {
    const { target, mostCards, dependent, attack } = rulebook.games['twenty-one'].figures;
    return {
      aim: `Attack cards add and dependent cards subtract. End closer to ${formatPoints(target)} than your opponent, without going over.`,
      steps: [
        `Agree on one bet, ${formatLimits(rulebook.bet)}. It may be more than a player has.`,
        `The leader asks for 0 to ${mostCards} cards of each kind.`,
        'The leader may then take one more dependent card, and then one more attack card.',
        'The follower, who has seen all this, does the same.',
        `Ending over ${formatPoints(target)} disqualifies. Otherwise the higher total wins the bet. Equal totals, or both over, are a draw.`,
      ],
      notes: {
        Cards: `Each is a fresh draw. A dependent card is ${formatSpan(dependent)}. An attack card is ${formatSpan(attack.youth)} for a Youth and ${formatSpan(attack.adult)} for an Adult, with three decimals in HD mode.`,
        'The lead':
          'Following is an advantage, so the lead alternates, unless the house rule says that the first seat always leads.',
        'The match': `It ends when a player has ${formatDollars(0)} or less. ${describeRebuy(rulebook)}`,
      },
    };
  },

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
