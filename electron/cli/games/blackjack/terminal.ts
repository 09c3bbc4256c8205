import type { BlackjackHandFrame } from '#shared/games/blackjack/frame.ts';
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import { frameOf } from '#shared/games/registry.ts';
import { formatDollars } from '#shared/numbers.ts';
import { resultsOf, type Holder } from '#shared/round.ts';
import {
  BET_STEP,
  checkRules,
  DEFAULT_RULES,
  DEFAULT_SPREAD,
  TARGET,
} from '#engine/games/blackjack/rules.ts';
import { parseCard } from '#engine/cards/stacked-deck.ts';
import { STARTING_BANKROLL } from '#engine/money.ts';
import { countOf } from '../../figures.ts';
import { readFlags } from '../../flags.ts';
import type { Terminal } from '../../game.ts';
import { warn } from '../../output.ts';
import { playingCard, type CardRow } from '../../play/cards.ts';
import { askEachBet } from '../../play/questions.ts';
import { seatsJson } from '../../play/screen.ts';
import { checkCopies, rankOf } from '../../seen-cards.ts';
import { findWord, required } from '../../usage.ts';
import { adviseHand, adviseShoe } from './advise.ts';
import { blackjackFlags } from './flags.ts';
import { planning } from './planning.ts';
import { askAnswer } from './questions.ts';

function withDefaults(given: Partial<BlackjackRules>): BlackjackRules {
  return checkRules({ ...DEFAULT_RULES, ...given });
}

function rowOf(holder: Holder, hand: BlackjackHandFrame, notes: (string | false)[]): CardRow {
  const { cards, total, over, blackjack, soft, doubled, surrendered } = hand;
  const isSoft = soft && total !== TARGET && cards.filter(({ face }) => face).length > 1;
  const all = [
    blackjack && 'blackjack',
    isSoft && 'soft',
    doubled && 'doubled',
    surrendered && 'surrendered',
    ...notes,
  ];
  return {
    holder,
    total: total ?? 0,
    over,
    cards: cards.map(({ face }) => playingCard(face)),
    note: all.filter(Boolean).join(', '),
  };
}

export const terminal: Terminal<'blackjack'> = {
  advise(typed, coach) {
    const given = readFlags(blackjackFlags.advise, typed);
    const { hand, up, seen = [], afterSplit = false, ...house } = given;
    const rules = withDefaults(house);
    const shoe = { rules, seen: seen.map(rankOf) };
    if (hand === undefined && up === undefined && !afterSplit) {
      checkCopies(seen, rules.decks);
      return adviseShoe(shoe, coach);
    }
    const [cards, upCard] = [required(hand, '--hand 8,8'), required(up, '--up 10')];
    checkCopies([...cards, upCard, ...seen], rules.decks);
    return adviseHand({ ...shoe, hand: cards.map(rankOf), up: rankOf(upCard), afterSplit }, coach);
  },
  readPlan(typed) {
    const given = readFlags(blackjackFlags.simulate, typed);
    const { player: named, spread, bankroll = STARTING_BANKROLL, ...house } = given;
    const [player, rules] = [required(named, '--player chart'), withDefaults(house)];
    const isCounter = findWord(player, ['counter']) !== undefined;
    if (spread && !isCounter) warn('--spread changes nothing: only the counter varies its bet.');
    return {
      rules,
      players: [player],
      spread: isCounter ? (spread ?? DEFAULT_SPREAD) : undefined,
      unit: 'minimum bets a round',
      moreFigures: (summary) => planning(summary, bankroll),
    };
  },
  checkCard: parseCard,

  describeRules: (rules) =>
    [
      countOf(rules.decks, 'deck'),
      `pays ${rules.pays}`,
      `dealer ${rules.soft17 === 'hit' ? 'hits' : 'stands on'} soft 17`,
      rules.double !== 'any' && `double on ${rules.double} only`,
      !rules.doubleAfterSplit && 'no double after a split',
      rules.hands !== DEFAULT_RULES.hands && `split to ${rules.hands} hands`,
      rules.resplitAces && 'resplit aces',
      rules.surrender && 'surrender',
      !rules.peek && 'no peek',
      rules.penetration === 0 ? 'shuffled every round' : `${rules.penetration}% dealt`,
    ]
      .filter(Boolean)
      .join(', '),
  howToPlay: () => [
    `Beat the dealer without going over ${TARGET}.`,
    `An ace counts 11 unless that would bust the hand, and then 1. Bets go in steps of ${formatDollars(BET_STEP)}.`,
  ],
  rows: ({ dealer, seats, shoe, cut, hand: inPlay }) => [
    rowOf('dealer', dealer, [`${countOf(shoe.left, 'card')} in the shoe`, cut && 'cut card out']),
    ...seats.flatMap(({ hands, insurance }, seat) =>
      hands.map((hand, index) => ({
        ...rowOf(seat, hand, [
          hands.length > 1 && `hand ${index + 1} of ${hands.length}`,
          formatDollars(hand.stake),
          index === 0 && insurance > 0 && `insured for ${formatDollars(insurance)}`,
        ]),
        isWaiting: index !== (inPlay ?? 0),
      })),
    ),
  ],
  roundJson(round) {
    const results = resultsOf(round);
    return {
      game: round.game,
      dealer: { total: frameOf(round).dealer.total },
      seats: seatsJson(round).map((seat, index) => ({
        ...seat,
        net: results?.[index]?.net,
        hands: results?.[index]?.hands,
      })),
    };
  },

  askBets(prompter, table) {
    if (table.shuffleDue) prompter.tell('The dealer shuffles before this round.');
    return askEachBet(prompter, table);
  },
  askAnswer,
};
