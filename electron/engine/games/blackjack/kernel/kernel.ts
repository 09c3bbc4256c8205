/**
 * One seat's rounds over typed arrays, for a player who goes by rote and never lacks money. It is
 * `../table.ts` again, for speed, and `kernel.test.ts` holds the two equal round by round.
 */
import { HANDS } from '#shared/games/blackjack/rules.ts';
import { startingCount } from '#shared/games/blackjack/count-systems.ts';
import { BLACKJACK_MOVES, type BlackjackRules } from '#shared/games/blackjack/types.ts';
import { ACE_POINTS, LOWEST_POINTS } from '#engine/cards/card.ts';
import { MIN_BET } from '#engine/money.ts';
import type { Random } from '#engine/random.ts';
import type { KeyedSums } from '#engine/solver.ts';
import type { RotePlayer } from '../computers.ts';
import { blackjackWins, INSURANCE_COSTS, INSURANCE_PAYS, SURRENDER_COSTS } from '../rules.ts';
import { DECK_SIZE } from '../solver/left.ts';
import { MixedShoe } from './shoe.ts';
import { BLACKJACK, BUST, CHARLIE, dealerTables, seatTables } from './tables.ts';
import { SPLIT_TO_THE_LIMIT, SPLIT_WITH_ROOM, UNSPLIT } from './tables.ts';
import type { DealerTables, SeatTables } from './tables.ts';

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

export class Kernel {
  private readonly seat: SeatTables;
  private readonly dealer: DealerTables;
  /** By points. Tags and running counts are held in halves, which makes them whole. */
  private readonly tags = new Int8Array(ACE_POINTS + 1);
  private readonly startingCount: number = 0;
  /** No count is further from zero. */
  private readonly reach: number = 0;
  /** How many rounds began at each count and ended on each net. It is all zeros between tallies. */
  private readonly seen: Uint32Array;
  private readonly blackjackWins: number = 0;
  /** Of the seat's hands in the present round. */
  private readonly scores = new Uint8Array(HANDS.highest);
  private readonly stakes = new Uint8Array(HANDS.highest);

  constructor(
    private readonly rules: BlackjackRules,
    private readonly player: RotePlayer,
  ) {
    this.seat = seatTables(rules, player);
    this.dealer = dealerTables(rules);
    this.blackjackWins = blackjackWins(rules, BET);
    const { system } = player;
    if (system) {
      this.tags.set(
        system.tags.map((tag) => 2 * tag),
        LOWEST_POINTS,
      );
      this.startingCount = Math.round(2 * startingCount(system, rules.decks)) | 0;
      const largest = Math.ceil(Math.max(...system.tags.map(Math.abs)));
      this.reach = largest * DECK_SIZE * (system.isBalanced ? 1 : rules.decks + 1);
    }
    this.seen = new Uint32Array((2 * this.reach + 1) * NETS);
  }

  /** Plays from a fresh shoe. A round's key is the player's count before the deal, or else 0. */
  tally(random: Random, rounds: number): KeyedSums[] {
    const { seen, reach } = this;
    const shoe = this.newShoe(random);
    let lowest = reach;
    let highest = -reach;
    for (let round = 0; round < rounds; round++) {
      const count = this.beginRound(shoe);
      if (count < lowest) lowest = count;
      if (count > highest) highest = count;
      (seen[(count + reach) * NETS + MOST_NET + this.playRound(shoe)] as number)++;
    }
    const rows: KeyedSums[] = [];
    for (let count = lowest; count <= highest; count++) rows.push(this.takeSums(count));
    return rows.filter((row) => row.rounds > 0);
  }

  newShoe(random: Random): MixedShoe {
    return new MixedShoe(this.rules, random, this.tags);
  }

  /** Shuffles if that is due, and gives the count that the bet goes by. */
  beginRound(shoe: MixedShoe): number {
    if (shoe.dealt >= shoe.dueAt) shoe.shuffle();
    shoe.ranOut = false;
    return this.countOf(shoe.tagSum, shoe.left);
  }

  /** Gives the round's net. */
  playRound(shoe: MixedShoe): number {
    const { rules, seat, dealer, scores, stakes } = this;
    const { next } = seat;
    const first = shoe.draw();
    let hand = next[(next[UNSPLIT + first] as number) + shoe.draw()] as number;
    const hidden = shoe.draw();
    const up = shoe.draw();
    let dealerHand = dealer.next[(dealer.next[UNSPLIT + up] as number) + hidden] as number;
    const dealerHasBlackjack = dealer.scores[dealerHand] === BLACKJACK;

    let net = 0;
    if (up === ACE_POINTS && this.countInRound(shoe, hidden) >= this.player.insureFrom) {
      net = dealerHasBlackjack ? INSURANCE * INSURANCE_PAYS : -INSURANCE;
    }
    if (seat.scores[hand] === BLACKJACK) return dealerHasBlackjack ? net : net + this.blackjackWins;
    if (dealerHasBlackjack && rules.peek) return net - BET;

    let hands = 1;
    let isAnyLive = false;
    for (let played = 0; played < hands; played++) {
      if (played > 0) hand = this.splitHand(shoe, first, hands);
      let move: number;
      let stake = BET;
      while ((move = this.moveFor(shoe, hand + up, hidden)) !== STAND) {
        if (move === HIT) hand = next[hand + shoe.draw()] as number;
        else if (move === SPLIT) hand = this.splitHand(shoe, first, ++hands);
        else if (move === DOUBLE) {
          hand = next[hand + shoe.draw()] as number;
          stake += BET;
          break;
        } else return net - SURRENDER;
      }
      const score = seat.scores[hand] as number;
      if (score !== BUST && score !== CHARLIE) isAnyLive = true;
      scores[played] = score;
      stakes[played] = stake;
    }
    if (dealerHasBlackjack && rules.originalBetsOnly) return net - BET;

    while (isAnyLive && dealer.draws[dealerHand] === 1) {
      dealerHand = dealer.next[dealerHand + shoe.draw()] as number;
    }
    const dealerScore = dealer.scores[dealerHand] as number;
    for (let played = 0; played < hands; played++) {
      net += Math.imul(stakes[played] as number, signOf((scores[played] as number) - dealerScore));
    }
    return net;
  }

  /** A card of the pair, with the next from the shoe. `hands` is how many the seat now has. */
  private splitHand(shoe: MixedShoe, card: number, hands: number): number {
    const { next } = this.seat;
    const empty = hands < this.rules.hands ? SPLIT_WITH_ROOM : SPLIT_TO_THE_LIMIT;
    return next[(next[empty + card] as number) + shoe.draw()] as number;
  }

  /** `cell` is the hand plus the dealer's card. */
  private moveFor(shoe: MixedShoe, cell: number, hidden: number): number {
    const { moves, next } = this.seat;
    const { lowest, highest } = this.player.counts;
    if (lowest === highest) return moves[cell] as number;
    const count = Math.min(Math.max(this.countInRound(shoe, hidden), lowest), highest);
    return moves[(count - lowest) * next.length + cell] as number;
  }

  /** The hidden card is among the unseen, unless it came from the shoe before. */
  private countInRound(shoe: MixedShoe, hidden: number): number {
    if (shoe.ranOut) return this.countOf(shoe.tagSum, shoe.left);
    return this.countOf(shoe.tagSum - (this.tags[hidden] as number), shoe.left + 1);
  }

  private countOf(tagSum: number, unseen: number): number {
    const { system } = this.player;
    if (system === null) return 0;
    if (!system.isBalanced) return (this.startingCount + tagSum) >> 1;
    return Math.floor((tagSum * (DECK_SIZE >> 1)) / unseen) | 0;
  }

  /** Empties a count's part of `seen`. */
  private takeSums(key: number): KeyedSums {
    const sums = {
      key,
      bet: this.player.betAt(key),
      rounds: 0,
      win: 0,
      push: 0,
      net: 0,
      squares: 0,
    };
    const nets = this.seen.subarray((key + this.reach) * NETS, (key + this.reach + 1) * NETS);
    for (let net = -MOST_NET; net <= MOST_NET; net++) {
      const rounds = nets[net + MOST_NET] as number;
      if (rounds === 0) continue;
      sums.rounds += rounds;
      if (net > 0) sums.win += rounds;
      if (net === 0) sums.push += rounds;
      sums.net += rounds * net;
      sums.squares += rounds * net * net;
    }
    nets.fill(0);
    return sums;
  }
}

/** `Math.sign`, without a branch that the processor would guess wrong half the time. */
function signOf(whole: number): number {
  return (whole >> 31) | ((0 - whole) >>> 31);
}
