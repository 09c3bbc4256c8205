import { describeRebuy } from '#renderer/kit/format.ts';
import { rulesInForce } from '#renderer/room.ts';
import { formatLimits } from '#renderer/words.ts';
import { formatPoints } from '#shared/games/twenty-one/points.ts';
import { formatDollars } from '#shared/numbers.ts';
import type { Rulebook } from '#shared/room.ts';
import type { RulesPage } from '../game.ts';
import { formatSpan } from './words.ts';

export function rulesPage(rulebook: Rulebook): RulesPage {
  const { target, mostCards, dependent, attack } = rulebook.games['twenty-one'].figures;
  const { mode, lead } = rulesInForce('twenty-one');
  return {
    aim: `Attack cards add and dependent cards subtract. End closer to ${formatPoints(target)} than your opponent, without going over.`,
    steps: [
      `Agree on one bet: the money that the loser pays the winner, ${formatLimits(rulebook.bet)}. It may be more than a player has.`,
      `Whoever goes first, the leader, asks for 0 to ${mostCards} cards of each kind, unseen. An attack card adds ${formatSpan(attack.adult)}, and a dependent card takes away ${formatSpan(dependent)}.`,
      'The leader may then take one more dependent card, and then one more attack card.',
      'The other player, the follower, has seen all this, and does the same.',
      `Ending over ${formatPoints(target)} loses. Otherwise the higher total wins. With equal totals, or both over, nobody pays.`,
    ],
    notes: {
      'The cards': `There is no deck: each card is a fresh random number. A player seated as a Youth, not an Adult, has easier attack cards: ${formatSpan(attack.youth)}.`,
      'The match': `It ends when a player’s bankroll, which is all their play money, is ${formatDollars(0)} or less. ${describeRebuy(rulebook)}`,
    },
    house: [
      mode === 'hd'
        ? 'HD mode: attack cards have three decimals, so ties are rare.'
        : 'Regular mode: every card is a whole number.',
      lead === 'alternate'
        ? 'You take turns to lead, because following is an advantage.'
        : 'The first seat always leads, which favours the second.',
    ],
  };
}
