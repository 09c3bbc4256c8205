/**
 * One seat's rounds over typed arrays, for a player who goes by rote and never lacks money. It is
 * `../table.ts` again, for speed, and `kernel.test.ts` holds the two equal round by round.
 */
import { HANDS } from '#shared/games/blackjack/rules.ts';
import { startingCount } from '#shared/games/blackjack/count-systems.ts';
import { BLACKJACK_MOVES, type BlackjackRules } from '#shared/games/blackjack/types.ts';
import { ACE_POINTS } from '#engine/cards/card.ts';
import { MIN_BET } from '#engine/money.ts';
import type { Random } from '#engine/random.ts';
import type { KeyedSums } from '#engine/solver.ts';
import type { RotePlayer } from '../computers.ts';
import { blackjackWins, INSURANCE_COSTS, INSURANCE_PAYS, SURRENDER_COSTS } from '../rules.ts';
import { DECK_SIZE, pointsOfCard } from '../solver/left.ts';
import { MixedShoe } from './shoe.ts';
import { BLACKJACK, BUST, CHARLIE, dealerTables, seatTables } from './tables.ts';
import { SPLIT_TO_THE_LIMIT, SPLIT_WITH_ROOM, UNSPLIT } from './tables.ts';

const STAND = BLACKJACK_MOVES.indexOf('stand');
const HIT = BLACKJACK_MOVES.indexOf('hit');
const DOUBLE = BLACKJACK_MOVES.indexOf('double');
const SPLIT = BLACKJACK_MOVES.indexOf('split');

/** Every round bets this, at which every payout is whole. */
const BET = MIN_BET;
const INSURANCE = Math.round(BET * INSURANCE_COSTS);
const SURRENDER = Math.round(BET * SURRENDER_COSTS);
/** No round wins or loses more: every hand doubled, and insurance. */
const MOST_NET = (2 * HANDS.highest + 1) * BET;
const NETS = 2 * MOST_NET + 1;

export interface Kernel {
  readonly shoe: MixedShoe;
  /** Shuffles if that is due, and gives the player's count before the deal. */
  beginRound(): number;
  /** Gives the round's net, in dollars at the usual smallest bet. */
  playRound(): number;
  /** Plays from a fresh shoe. A round's key is the count that it began at. */
  tally(random: Random, rounds: number): KeyedSums[];
}

/** It is a closure, as V8 then compiles the rules and the tables' addresses in as constants. */
export function createKernel(rules: BlackjackRules, player: RotePlayer): Kernel {
  const { peek, originalBetsOnly, hands: mostHands } = rules;
  const { system, insureFrom } = player;
  const { lowest, highest } = player.counts;
  const { next, scores, moves } = seatTables(rules, player);
  const { next: dealerNext, scores: dealerScores, draws: dealerDraws } = dealerTables(rules);
  const blackjackNet = blackjackWins(rules, BET);

  const isBalanced = system?.isBalanced ?? false;
  /** By points. Tags and the running count are held in halves, which makes them whole. */
  const tags = new Int8Array(ACE_POINTS + 1);
  system?.tags.forEach((tag, card) => (tags[pointsOfCard(card)] = 2 * tag));
  const start = system ? (2 * startingCount(system, rules.decks)) | 0 : 0;
  /** No count is further from zero. */
  const reach = Math.max(...tags.map(Math.abs)) * DECK_SIZE * (isBalanced ? 1 : rules.decks);

  const shoe = new MixedShoe(rules, tags);
  /** Of the seat's hands in the present round. */
  const finalScores = new Uint8Array(mostHands);
  const stakes = new Uint8Array(mostHands);
  /** How many rounds began at each count and ended on each net. It is all zeros between tallies. */
  const seen = new Int32Array((2 * reach + 1) * NETS);

  /** Whole numbers divide faster than fractions do, and `reach` is added so that they round down. */
  const countOf = (tagSum: number, unseen: number): number =>
    isBalanced
      ? (((tagSum * (DECK_SIZE >> 1) + reach * unseen) / unseen) | 0) - reach
      : (start + tagSum) >> 1;

  /** The hidden card is among the unseen, unless it came from the shoe before. */
  const countInRound = (hidden: number): number =>
    shoe.ranOut
      ? countOf(shoe.tagSum, shoe.left)
      : countOf(shoe.tagSum - (tags[hidden] as number), shoe.left + 1);

  /** `cell` is the hand plus the dealer's card. */
  const moveFor = (cell: number, hidden: number): number => {
    if (lowest === highest) return moves[cell] as number;
    const count = Math.min(Math.max(countInRound(hidden), lowest), highest);
    return moves[(count - lowest) * next.length + cell] as number;
  };

  /** A card of the pair, with the next from the shoe. `hands` is how many the seat now has. */
  const splitHand = (card: number, hands: number): number => {
    const empty = hands < mostHands ? SPLIT_WITH_ROOM : SPLIT_TO_THE_LIMIT;
    return next[(next[empty + card] as number) + shoe.draw()] as number;
  };

  const beginRound = (): number => {
    if (shoe.dealt >= shoe.dueAt) shoe.shuffle();
    shoe.ranOut = false;
    return countOf(shoe.tagSum, shoe.left);
  };

  const playRound = (): number => {
    const first = shoe.draw();
    let hand = next[(next[UNSPLIT + first] as number) + shoe.draw()] as number;
    const hidden = shoe.draw();
    const up = shoe.draw();
    let dealerHand = dealerNext[(dealerNext[UNSPLIT + up] as number) + hidden] as number;
    const dealerHasBlackjack = dealerScores[dealerHand] === BLACKJACK;

    let net = 0;
    if (system && up === ACE_POINTS && countInRound(hidden) >= insureFrom) {
      net = dealerHasBlackjack ? INSURANCE * INSURANCE_PAYS : -INSURANCE;
    }
    if (scores[hand] === BLACKJACK) return dealerHasBlackjack ? net : net + blackjackNet;
    if (dealerHasBlackjack && peek) return net - BET;

    let hands = 1;
    let isAnyLive = false;
    for (let played = 0; played < hands; played++) {
      if (played > 0) hand = splitHand(first, hands);
      let move: number;
      let stake = BET;
      while ((move = moveFor(hand + up, hidden)) !== STAND) {
        if (move === HIT) hand = next[hand + shoe.draw()] as number;
        else if (move === SPLIT) hand = splitHand(first, ++hands);
        else if (move === DOUBLE) {
          hand = next[hand + shoe.draw()] as number;
          stake += BET;
          break;
        } else return net - SURRENDER;
      }
      const score = scores[hand] as number;
      if (score !== BUST && score !== CHARLIE) isAnyLive = true;
      finalScores[played] = score;
      stakes[played] = stake;
    }
    if (dealerHasBlackjack && originalBetsOnly) return net - BET;

    while (isAnyLive && dealerDraws[dealerHand] === 1) {
      dealerHand = dealerNext[dealerHand + shoe.draw()] as number;
    }
    const dealerScore = dealerScores[dealerHand] as number;
    for (let played = 0; played < hands; played++) {
      const lead = (finalScores[played] as number) - dealerScore;
      net += Math.imul(stakes[played] as number, signOf(lead));
    }
    return net;
  };

  /** The furthest counts so far, beyond which `seen` need not be read. */
  const met = { lowest: 0, highest: 0 };

  const playRounds = (rounds: number): void => {
    for (let round = 0; round < rounds; round++) {
      const count = beginRound();
      if (count < met.lowest) met.lowest = count;
      if (count > met.highest) met.highest = count;
      (seen[(count + reach) * NETS + MOST_NET + playRound()] as number)++;
    }
  };

  const tally = (random: Random, rounds: number): KeyedSums[] => {
    shoe.restart(random);
    playRounds(rounds);
    const rows: KeyedSums[] = [];
    for (let key = met.lowest; key <= met.highest; key++) {
      const nets = seen.subarray((key + reach) * NETS, (key + reach + 1) * NETS);
      rows.push(sumsOf(key, player.betAt(key), nets));
      nets.fill(0);
    }
    return rows.filter((row) => row.rounds > 0);
  };

  return { shoe, beginRound, playRound, tally };
}

/** `nets` has how many rounds ended on each, from the lowest. */
function sumsOf(key: number, bet: number, nets: Int32Array): KeyedSums {
  const sums = { key, bet, rounds: 0, win: 0, push: 0, net: 0, squares: 0 };
  for (let net = -MOST_NET; net <= MOST_NET; net++) {
    const rounds = nets[net + MOST_NET] as number;
    if (rounds === 0) continue;
    sums.rounds += rounds;
    if (net > 0) sums.win += rounds;
    if (net === 0) sums.push += rounds;
    sums.net += rounds * net;
    sums.squares += rounds * net * net;
  }
  return sums;
}

/** `Math.sign`, without a branch that the processor would guess wrong half the time. */
function signOf(whole: number): number {
  return (whole >> 31) | ((0 - whole) >>> 31);
}
