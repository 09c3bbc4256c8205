/** A round of blackjack, in the order that `docs/rules.md` gives it. */
import { inForce } from '#shared/games/blackjack/twists.ts';
import { INSURANCE_ANSWERS, type BlackjackAnswer } from '#shared/games/blackjack/types.ts';
import type { BlackjackEvent, BlackjackPosition } from '#shared/games/blackjack/types.ts';
import type { BlackjackResult, BlackjackRules } from '#shared/games/blackjack/types.ts';
import type { BlackjackStep } from '#shared/games/blackjack/types.ts';
import { ACE_POINTS, LOWEST_POINTS, type Card } from '#engine/cards/card.ts';
import type { Shoe } from '#engine/cards/shoe.ts';
import { Hand, legalMoves } from './hand.ts';
import {
  cutCardAt,
  dealerDraws,
  INSURANCE_COSTS,
  isCharlie,
  isShuffleDue,
  TARGET,
} from './rules.ts';
import { evenMoneyOf, pairUp, resultsOf, Seat, settlementOf, type Bettor } from './seat.ts';

/** In version 1, even money was a stake like any insurance, which the bankroll had to cover. */
export const VERSION = 2;

export type TableShoe = Pick<Shoe, 'dealt' | 'left' | 'leftByPoints' | 'shuffle' | 'nextCard'>;

/** It is trusted: bets and answers from outside are checked before they get here. */
export class BlackjackTable {
  #dealer = new Hand(0, false);
  /** Null where the dealer shows both cards. */
  #hidden: Card | null = null;
  #ranOut = false;

  constructor(
    private readonly rules: BlackjackRules,
    private readonly shoe: TableShoe,
    private readonly ask: (seat: number, position: BlackjackPosition) => BlackjackAnswer,
    /** Is told all that an onlooker could see, in order. */
    private readonly emit?: (event: BlackjackEvent) => void,
    private readonly version: number = VERSION,
  ) {}

  /** A round does this itself. Whoever bets by the shoe calls it first. */
  shuffleIfDue(seats: number): void {
    if (!isShuffleDue(this.rules, this.shoe.left, seats)) return;
    this.shoe.shuffle();
    this.emit?.({ type: 'shuffle', ranOut: false });
  }

  playRound(bettors: readonly Bettor[]): BlackjackResult[] {
    const seats = bettors.map((bettor, index) => new Seat(index, bettor));
    pairUp(seats, bettors);
    const playing = seats.filter(({ bet }) => bet > 0);
    this.shuffleIfDue(seats.length);
    this.#deal(playing);
    // Twisted rules are for newcomers too, and have no side bet.
    if (this.#up === ACE_POINTS && !this.rules.twists) {
      for (const seat of playing) this.#offerInsurance(seat);
    }
    if (!this.#findsBlackjack()) for (const seat of playing) this.#playSeat(seat);
    this.#playDealer(playing);
    this.emit?.(settlementOf(this.rules, seats, this.#dealer));
    return resultsOf(this.rules, seats, this.#dealer);
  }

  #deal(seats: readonly Seat[]): void {
    this.#dealer = new Hand(0, false);
    this.#ranOut = false;
    for (const seat of seats) this.#dealTo(seat, 0);
    for (const seat of seats) this.#dealTo(seat, 0);
    this.#hidden = inForce(this.rules).dealerShowsBoth ? null : this.#draw();
    if (!this.#hidden) this.#dealToDealer();
    else this.emit?.({ type: 'card', seat: 'dealer', hand: 0, card: null, ...this.#dealer.shown });
    this.#dealToDealer();
  }

  /** Until the dealer plays. Of two that are face up, it is the higher. */
  get #up(): number {
    return Math.max(...this.#dealer.cards);
  }

  #offerInsurance(seat: Seat): void {
    const cost = seat.bet * INSURANCE_COSTS;
    // A blackjack with even money cannot lose, so it puts nothing more at stake.
    const isFree = this.version > 1 && evenMoneyOf(this.rules, seat).evenMoney;
    if (!isFree && !seat.covers(cost)) return this.#tellShortfall(seat, 0, ['insure'], cost);
    this.emit?.({ type: 'turn', seat: seat.index, hand: null });
    const answer = this.#decide(seat, 0, 'insurance', INSURANCE_ANSWERS);
    if (answer === 'insure' && isFree) seat.insurance = cost;
    else if (answer === 'insure') seat.insure(cost);
    this.emit?.({
      type: 'answer',
      seat: seat.index,
      hand: 0,
      answer,
      stake: seat.insurance,
      ...evenMoneyOf(this.rules, seat),
    });
  }

  #findsBlackjack(): boolean {
    if (!this.#hidden) return this.#dealer.isBlackjack;
    const up = this.#up;
    if (!this.rules.peek || up + ACE_POINTS < TARGET) return false;
    const blackjack = up + this.#hidden.points === TARGET;
    this.emit?.({ type: 'peek', blackjack });
    return blackjack;
  }

  /** A split adds to the hands as they are gone through. */
  #playSeat(seat: Seat): void {
    for (let hand = 0; hand < seat.hands.length; hand++) {
      this.emit?.({ type: 'turn', seat: seat.index, hand });
      while (this.#move(seat, hand));
    }
  }

  /** Makes one move, and says whether the hand goes on. */
  #move(seat: Seat, hand: number): boolean {
    if (seat.hand(hand).size === 1) this.#dealTo(seat, hand);
    const isCovered = seat.covers(seat.bet);
    const legal = this.#legalMoves(seat, hand, isCovered);
    if (!isCovered) {
      const barred = this.#legalMoves(seat, hand, true).filter((move) => !legal.includes(move));
      if (barred.length > 0) this.#tellShortfall(seat, hand, barred, seat.bet);
    }
    if (legal.length === 1) return false;
    const answer = this.#decide(seat, hand, 'play', legal);
    const stake = answer === 'double' || answer === 'split' ? seat.bet : 0;
    this.emit?.({ type: 'answer', seat: seat.index, hand, answer, stake });
    switch (answer) {
      case 'hit':
        this.#dealTo(seat, hand);
        return true;
      case 'double':
        seat.double(hand);
        this.#dealTo(seat, hand);
        return false;
      case 'split': {
        seat.split(hand);
        const { total, soft } = seat.hand(hand);
        this.emit?.({ type: 'split', seat: seat.index, hand, total, soft });
        return true;
      }
      case 'surrender':
        seat.hand(hand).isSurrendered = true;
        return false;
      default:
        return false;
    }
  }

  #legalMoves(seat: Seat, hand: number, isCovered: boolean): readonly BlackjackAnswer[] {
    return legalMoves(this.rules, seat.hand(hand), this.#up, seat.hands.length, isCovered);
  }

  #tellShortfall(seat: Seat, hand: number, answers: BlackjackAnswer[], cost: number): void {
    this.emit?.({ type: 'uncovered', seat: seat.index, hand, answers, more: seat.lacks(cost) });
  }

  #playDealer(seats: readonly Seat[]): void {
    const dealer = this.#dealer;
    this.emit?.({ type: 'turn', seat: 'dealer', hand: 0 });
    if (this.#hidden) {
      dealer.add(this.#hidden.points);
      this.emit?.({ type: 'reveal', card: this.#hidden.face, ...dealer.shown });
    }
    // If everybody sits out, the dealer plays alone, so that there are cards to watch.
    const isAnyLive = seats.some(({ hands }) => hands.some(({ isLive }) => isLive));
    if (seats.length > 0 && !isAnyLive) return;
    while (dealerDraws(this.rules, dealer.total, dealer.soft)) this.#dealToDealer();
  }

  #decide(
    seat: Seat,
    hand: number,
    step: BlackjackStep,
    legal: readonly BlackjackAnswer[],
  ): BlackjackAnswer {
    const { cards, total, soft } = seat.hand(hand);
    const position: BlackjackPosition = {
      game: 'blackjack',
      rules: this.rules,
      step,
      hand: cards,
      total,
      soft,
      up: this.#up,
      left: this.#unseen(),
      hands: seat.hands.length,
      refilled: this.#ranOut,
      legal,
    };
    if (!this.#hidden) position.shown = Math.min(...this.#dealer.cards);
    const goal = seat.goalOf(hand);
    if (goal) position.goal = goal;
    return this.ask(seat.index, position);
  }

  #unseen(): number[] {
    const left = this.shoe.leftByPoints();
    if (this.#hidden && !this.#ranOut) (left[this.#hidden.points - LOWEST_POINTS] as number)++;
    return left;
  }

  #dealTo(seat: Seat, hand: number): void {
    const card = this.#draw();
    const held = seat.hand(hand);
    held.add(card.points);
    held.isCharlie = isCharlie(this.rules, held);
    this.emit?.({ type: 'card', seat: seat.index, hand, card: card.face, ...held.shown });
  }

  #dealToDealer(): void {
    const card = this.#draw();
    this.#dealer.add(card.points);
    this.emit?.({ type: 'card', seat: 'dealer', hand: 0, card: card.face, ...this.#dealer.shown });
  }

  #draw(): Card {
    if (this.shoe.left === 0) {
      this.#ranOut = true;
      this.shoe.shuffle();
      this.emit?.({ type: 'shuffle', ranOut: true });
    }
    if (this.shoe.dealt + 1 === cutCardAt(this.rules)) this.emit?.({ type: 'cut' });
    return this.shoe.nextCard();
  }
}
