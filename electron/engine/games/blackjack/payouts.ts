/** What a round of blackjack can still pay, with every split, double and insurance. */
import { blackjackFrame, type BlackjackSeatFrame } from '#shared/games/blackjack/frame.ts';
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import { addMoney } from '#shared/numbers.ts';
import type { RoundSeat } from '#shared/round.ts';
import { ACE_POINTS, pointsOf } from '#engine/cards/card.ts';
import type { Payouts } from '#engine/tournament/payouts.ts';
import { Hand } from './hand.ts';
import { blackjackWins, DEALER_STANDS_ON, INSURANCE_COSTS } from './rules.ts';
import { SURRENDER_COSTS, TARGET } from './rules.ts';
import { resultsOf, Seat } from './seat.ts';

const BLACKJACK = [ACE_POINTS, TARGET - ACE_POINTS];

/** How many bets one seat can come to have on its hands. */
function mostStakes({ hands, doubleAfterSplit }: BlackjackRules): number {
  return doubleAfterSplit ? 2 * hands : hands;
}

function seatOf(sitter: RoundSeat, { hands, insurance }: BlackjackSeatFrame): Seat {
  const seat = Object.assign(new Seat(0, sitter), { insurance });
  const held = hands.map(({ cards, stake, surrendered, charlie }) => {
    const points = cards.flatMap(({ face }) => (face ? pointsOf(face.rank) : []));
    const hand = Hand.of(points, stake, hands.length > 1);
    return Object.assign(hand, { isSurrendered: surrendered, isCharlie: charlie });
  });
  seat.hands.splice(0, 1, ...held);
  return seat;
}

function netOf(rules: BlackjackRules, seat: Seat, dealer: Hand): number {
  return resultsOf(rules, [seat], dealer)[0]?.net ?? 0;
}

/** Of a seat that has yet to play: any number of the bets that it can stake, won or lost. */
function openNets(rules: BlackjackRules, seat: Seat, dealer: Hand): number[] {
  const { bet, cash, hands, insurance } = seat;
  const [first, second, third] = seat.hand(0).cards;
  const unsplit = third === undefined ? 2 : 1;
  const maySplit = hands.length > 1 || (first === second && third === undefined);
  const covered = Math.floor((cash - insurance) / bet);
  const stakes = Math.min(maySplit ? mostStakes(rules) : unsplit, covered);
  const shares = Array.from({ length: 2 * stakes + 1 }, (_, at) => at - stakes);
  if (rules.surrender) shares.push(-SURRENDER_COSTS);
  const insured = netOf(rules, Object.assign(new Seat(0, { bet: 0, cash }), { insurance }), dealer);
  return shares.map((share) => addMoney(share * bet, insured));
}

export const blackjackPayouts: Payouts<'blackjack'> = {
  swing(rules, bet, cash) {
    const staked = Math.min(bet * mostStakes(rules), cash);
    return {
      mostWon: Math.max(staked, blackjackWins(rules, Math.min(bet, cash))),
      mostLost: Math.min(staked + bet * INSURANCE_COSTS, cash),
      least: bet * Math.min(INSURANCE_COSTS, SURRENDER_COSTS),
    };
  },

  wins(rules, bet, cash) {
    const staking = (stakes: number): number => bet * Math.min(stakes, Math.floor(cash / bet));
    const natural = blackjackWins(rules, bet);
    return { plain: bet, natural, doubled: staking(2), raised: staking(mostStakes(rules)) };
  },

  endings(round) {
    const { setup, events, question } = round;
    if (question?.position.step !== 'play') return null;
    const { rules } = setup;
    const frame = blackjackFrame(round, events.length);
    const seats = frame.seats.map((own, at) => seatOf(setup.seats[at] as RoundSeat, own));
    const dealers: number[][] = [];
    for (let total = DEALER_STANDS_ON; total <= TARGET + 1; total++) dealers.push([total]);
    if (!rules.peek && BLACKJACK.includes(question.position.up)) dealers.push(BLACKJACK);
    return dealers.map((cards) => {
      const dealer = Hand.of(cards, 0, false);
      return seats.map((seat, at) =>
        at < question.seat || seat.hand(0).isBlackjack
          ? [netOf(rules, seat, dealer)]
          : openNets(rules, seat, dealer),
      );
    });
  },
};
