/** A seat's round of blackjack, for the chance of first place. The table's own rules decide each step. */
import { INSURANCE_ANSWERS, type BlackjackAnswer } from '#shared/games/blackjack/types.ts';
import type { BlackjackCarry, BlackjackComputer } from '#shared/games/blackjack/types.ts';
import type { BlackjackEvent, BlackjackPosition } from '#shared/games/blackjack/types.ts';
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import { blackjackWording } from '#shared/games/blackjack/wording.ts';
import type { Message } from '#shared/words/message.ts';
import { msg } from '#shared/words/say.ts';
import { ACE_POINTS, LOWEST_POINTS, pointsOf } from '#engine/cards/card.ts';
import { byPoints } from '#engine/cards/shoe.ts';
import { checkTotal } from '#engine/tournament/odds/check-race.ts';
import type { RoundModel, Sight } from '#engine/tournament/odds/model.ts';
import { Hand, legalMoves } from './hand.ts';
import { leftAfter } from './positions.ts';
import { DEALER_STANDS_ON, dealerDraws, INSURANCE_COSTS, isCharlie, TARGET } from './rules.ts';
import { evenMoneyOf, resultsOf, Seat } from './seat.ts';

interface Held {
  /** Those before `at` are finished. Stakes are in opening bets. */
  hands: readonly Hand[];
  at: number;
  /** The hand in play has asked for a card, and may be finished by it. */
  wants: 'nothing' | 'card' | 'last card';
  /** Null while it is still to be offered. */
  insurance: number | null;
  spare: number;
  isAgainstAce: boolean;
  /** How many more splits are looked ahead to. With all of them, a round can go thousands of ways. */
  splits: number;
}

/** The dealer's endings, beside the totals. */
const [BLACKJACK, BUST] = [0, TARGET + 1];
const TEN = ACE_POINTS - 1;
/** At this bet every payout is whole. */
const BET = 10;

function begin(up: number, spare: number): Held {
  const isAgainstAce = up === ACE_POINTS;
  const insurance = isAgainstAce ? null : 0;
  const hands = [new Hand(1, false)];
  return { hands, at: 0, wants: 'nothing', insurance, spare, isAgainstAce, splits: 1 };
}

function isDueCard({ hands, at, wants }: Held): boolean {
  return wants !== 'nothing' || (hands[at]?.size ?? 2) < 2;
}

function copyOf({ cards, stake, wasSplit }: Hand): Hand {
  return Hand.of(cards, stake, wasSplit);
}

/** All that its payout goes by. */
function endingOf(hand: Hand): string {
  const { stake, total, isBust, isSurrendered, isBlackjack, isCharlie } = hand;
  const score = isBust ? BUST : Math.max(total, DEALER_STANDS_ON - 1);
  return `${stake}:${isSurrendered ? 'S' : isBlackjack ? 'B' : isCharlie ? 'C' : score}`;
}

class BlackjackModel implements RoundModel<'blackjack', Held> {
  readonly fresh: readonly number[];
  readonly mostStake = 2;
  readonly begin = begin;
  readonly isDueCard = isDueCard;

  constructor(private readonly rules: BlackjackRules) {
    this.fresh = leftAfter(rules, []);
  }

  dealerEnd(cards: readonly number[]): number | null {
    const { total, soft, isBlackjack } = Hand.of(cards, 0, false);
    if (dealerDraws(this.rules, total, soft)) return null;
    return isBlackjack ? BLACKJACK : Math.min(total, BUST);
  }

  withCard(held: Held, points: number): Held {
    const hand = copyOf(held.hands[held.at] as Hand);
    hand.add(points);
    hand.isCharlie = isCharlie(this.rules, hand);
    const at = held.at + Number(held.wants === 'last card');
    return this.#moveOn({ ...held, hands: held.hands.with(held.at, hand), at, wants: 'nothing' });
  }

  answers(held: Held): readonly BlackjackAnswer[] {
    if (held.insurance === null) return INSURANCE_ANSWERS;
    if (held.at === held.hands.length) return [];
    const moves = this.#moves(held);
    return held.splits > 0 ? moves : moves.filter((move) => move !== 'split');
  }

  withAnswer(held: Held, answer: BlackjackAnswer): Held {
    const { hands, at, spare } = held;
    if (answer === 'decline') return this.#moveOn({ ...held, insurance: 0 });
    if (answer === 'insure') {
      return this.#moveOn({ ...held, insurance: INSURANCE_COSTS, spare: spare - INSURANCE_COSTS });
    }
    if (answer === 'hit') return { ...held, wants: 'card' };
    const hand = copyOf(hands[at] as Hand);
    if (answer === 'split') {
      const halves = hand.cards.map((card) => Hand.of([card], 1, true));
      return {
        ...held,
        hands: hands.toSpliced(at, 1, ...halves),
        spare: spare - 1,
        splits: Math.max(held.splits - 1, 0),
      };
    }
    if (answer === 'double') {
      hand.stake++;
      return { ...held, hands: hands.with(at, hand), spare: spare - 1, wants: 'last card' };
    }
    hand.isSurrendered = answer === 'surrender';
    return { ...held, hands: hands.with(at, hand), at: at + 1 };
  }

  /** A blackjack that the dealer peeks at ends the round before any hand is played. */
  net(held: Held, cards: readonly number[]): number {
    const dealer = Hand.of(cards, 0, false);
    const isUnplayed = this.rules.peek && dealer.isBlackjack && !held.hands[0]?.isBlackjack;
    const seat = this.#seatOf(isUnplayed ? [new Hand(1, false)] : held.hands);
    seat.insurance = (held.insurance as number) * BET;
    return (resultsOf(this.rules, [seat], dealer)[0]?.net as number) / BET;
  }

  keyOf(held: Held): string {
    const { hands, at, wants, insurance, isAgainstAce } = held;
    const finished = hands.slice(0, at).map(endingOf).sort().join();
    const hand = hands[at];
    if (!hand) return `${insurance} ${finished}`;
    const { cards, size, total, soft, stake, wasSplit } = hand;
    const waiting = hands.length - at - 1;
    const mayStake = waiting > 0 || (size <= 2 && wants === 'nothing');
    const mayPair = waiting > 0 || size < 2 || (mayStake && cards[0] === cards[1]);
    const splits = mayPair ? Math.min(held.splits, this.rules.hands - hands.length) : 0;
    const mostSpare = 1 + waiting + 2 * splits + (insurance === null ? INSURANCE_COSTS : 0);
    const covered = insurance === null ? Math.floor(2 * held.spare) / 2 : Math.floor(held.spare);
    const spare = mayStake ? Math.min(covered, mostSpare) : 0;
    const isPair = splits > 0 && size === 2 && cards[0] === cards[1];
    const first = isPair || waiting > 0 || (wasSplit && cards[0] === ACE_POINTS) ? cards[0] : 0;
    const length = this.rules.charlie ? size : Math.min(size + Number(wants !== 'nothing'), 3);
    const facts = [
      total,
      soft,
      length,
      stake,
      wasSplit,
      isPair,
      first,
      waiting,
      wants,
      spare,
      splits,
    ];
    return `${insurance} ${finished} ${facts.join()} ${isAgainstAce && mayStake}`;
  }

  /** It is, while a split hand is still to be begun. */
  isRough(held: Held): boolean {
    const { hands, at } = held;
    if (isDueCard(held)) return hands.length - at > 1 || hands[at]?.size === 1;
    return hands.length - at > 1 || this.answers(held).includes('split');
  }

  inFull(held: Held): Held {
    return { ...held, splits: this.rules.hands - 1 };
  }

  simplified(held: Held): Held {
    const spare = Math.min(held.spare, 1);
    return this.#moveOn({ ...held, insurance: held.insurance ?? 0, spare, splits: 0 });
  }

  read(
    carry: BlackjackCarry,
    events: readonly BlackjackEvent[],
    spares: number[],
  ): Sight<Held> | null {
    const shown = events.find((it) => it.type === 'card' && it.seat === 'dealer' && it.card);
    if (shown?.type !== 'card' || !shown.card) return null;
    const up = pointsOf(shown.card.rank);
    const held = spares.map((spare) => begin(up, spare));
    let [left, ruledOut] = [byPoints(carry.left), null as number | null];
    for (const event of events) {
      if (event.type === 'reveal' || (event.type === 'peek' && event.blackjack)) break;
      if (event.type === 'peek') ruledOut = BLACKJACK;
      if (event.type === 'shuffle') left = [...this.fresh];
      if (event.type === 'answer') {
        held[event.seat] = this.withAnswer(held[event.seat] as Held, event.answer);
      }
      if (event.type !== 'card' || !event.card) continue;
      const [{ seat }, points] = [event, pointsOf(event.card.rank)];
      (left[points - LOWEST_POINTS] as number)--;
      if (seat !== 'dealer') held[seat] = this.withCard(held[seat] as Held, points);
    }
    return { up, left, ruledOut, held };
  }

  sightOf({ step, hand, hands, up, left }: BlackjackPosition, spare: number): Sight<Held> {
    const isPlaying = step === 'play';
    const held = { ...begin(up, spare), hands: [Hand.of(hand, 1, hands > 1)] };
    const ruledOut = isPlaying && this.rules.peek ? BLACKJACK : null;
    return { up, left, ruledOut, held: [{ ...held, insurance: isPlaying ? 0 : null }] };
  }

  /** A total of 21 is taken for no blackjack. */
  endedOn(total: number): Held {
    checkTotal(total, 2 * LOWEST_POINTS, TARGET - 1 + TEN);
    return { ...begin(TEN, 0), hands: [Object.assign(new Hand(1, false), { total })], at: 1 };
  }

  positionOf(held: Held, up: number): BlackjackPosition {
    const { cards: hand, total, soft } = held.hands[held.at] as Hand;
    const step = held.insurance === null ? 'insurance' : 'play';
    const shoe = { rules: this.rules, left: this.fresh, refilled: false };
    const [hands, legal] = [held.hands.length, this.answers(held)];
    return { game: 'blackjack', ...shoe, step, hand, total, soft, up, hands, legal };
  }

  withinMeans(position: BlackjackPosition, spare: number): BlackjackPosition {
    const { step, hand, hands, up } = position;
    if (step === 'insurance' || spare >= 1) return position;
    const legal = legalMoves(this.rules, Hand.of(hand, 1, hands > 1), up, hands, false);
    return { ...position, legal };
  }

  byRote(computer: BlackjackComputer): BlackjackComputer {
    return computer === 'dealer' ? computer : 'chart';
  }

  nameOf(position: BlackjackPosition, answer: BlackjackAnswer): Message {
    return msg('blackjack.move.order', blackjackWording.move(position, answer).facts);
  }

  #moves({ hands, at, spare, isAgainstAce }: Held): readonly BlackjackAnswer[] {
    const up = isAgainstAce ? ACE_POINTS : TEN;
    return legalMoves(this.rules, hands[at] as Hand, up, hands.length, spare >= 1);
  }

  /** Passes over whatever the table would not ask. */
  #moveOn(held: Held): Held {
    if (isDueCard(held) || held.at === held.hands.length) return held;
    if (held.insurance === null) {
      const { evenMoney } = evenMoneyOf(this.rules, this.#seatOf(held.hands));
      return evenMoney || held.spare >= INSURANCE_COSTS ? held : this.withAnswer(held, 'decline');
    }
    return this.#moves(held).length > 1 ? held : { ...held, at: held.at + 1 };
  }

  #seatOf(hands: readonly Hand[]): Seat {
    const seat = new Seat(0, { bet: BET, cash: 0 });
    const staked = hands.map((hand) =>
      Object.assign(new Hand(0, false), hand, { stake: hand.stake * BET }),
    );
    seat.hands.splice(0, 1, ...staked);
    return seat;
  }
}

export function blackjackModel(rules: BlackjackRules): RoundModel<'blackjack', Held> {
  return new BlackjackModel(rules);
}
