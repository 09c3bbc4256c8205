/** Each game's rules in a player's words, with the engine's figures. */
import type { Game } from '#shared/games.ts';
import { formatDollars, formatPoints } from '#shared/numbers.ts';
import type { Rulebook } from '#shared/room.ts';
import { formatLimits, formatSpan } from '../words.ts';

export interface RulesPage {
  aim: string;
  steps: string[];
  /** Under their headings. */
  notes: Record<string, string>;
}

export function rulesPages({
  bet,
  goldduke,
  duel,
  startingBankroll,
}: Rulebook): Record<Game, RulesPage> {
  const limits = formatLimits(bet);
  const rebuy = `Below ${formatDollars(bet.lowest)} you may rebuy, which sets your bankroll to ${formatDollars(startingBankroll)}.`;
  const { target, ace, dealerDrawsTo } = goldduke;
  const duelTarget = formatPoints(duel.target);
  return {
    goldduke: {
      aim: `Get closer to ${target} than the dealer, without going over.`,
      steps: [
        `Bet ${limits}. You get two cards, and so does the dealer, one of them face down.`,
        `Hit to take a card, or stand. At ${target} or more, your turn is over.`,
        `The dealer turns the hidden card, and draws on ${dealerDrawsTo} or less.`,
        `Over ${target}, you lose, whatever the dealer holds. Otherwise you win if the dealer is over, or lower than you.`,
      ],
      notes: {
        Cards: `2 to 10 count their number, and jacks, queens and kings count 10. An ace is always ${ace}. One deck is shuffled before every round.`,
        Ties: 'Equal totals are a push, and the bet is returned, unless the house rule says that ties lose.',
        Money: `A win pays even money. There is no bonus, doubling, splitting or insurance. ${rebuy}`,
      },
    },
    'twenty-one': {
      aim: `Attack cards add and dependent cards subtract. End closer to ${duelTarget} than your opponent, without going over.`,
      steps: [
        `Agree on one bet, ${limits}. It may be more than a player has.`,
        `The leader asks for 0 to ${duel.mostCards} cards of each kind.`,
        'The leader may then take one more dependent card, and then one more attack card.',
        'The follower, who has seen all this, does the same.',
        `Ending over ${duelTarget} disqualifies. Otherwise the higher total wins the bet. Equal totals, or both over, are a draw.`,
      ],
      notes: {
        Cards: `Each is a fresh draw. A dependent card is ${formatSpan(duel.dependent)}. An attack card is ${formatSpan(duel.attack.youth)} for a Youth and ${formatSpan(duel.attack.adult)} for an Adult, with three decimals in HD mode.`,
        'The lead':
          'Following is an advantage, so the lead alternates, unless the house rule says that the first seat always leads.',
        'The match': `It ends when a player has ${formatDollars(0)} or less. ${rebuy}`,
      },
    },
  };
}
