import { ACE_POINTS } from '#engine/cards/card.ts';
import { isBetter, valueOf, type Option } from '#engine/chances.ts';
import type { Chances } from '#shared/advice.ts';
import type { CardAnswer } from '#shared/cards.ts';
import type { GoldDukePosition, GoldDukeStrategy, TieRule } from '#shared/games/goldduke/types.ts';
import { dealerDraws, isOfferedCard, TARGET } from '../rules.ts';
import { DealerTotals } from './dealer-totals.ts';
import { CARD_POINTS, countOf, EMPTY_HAND, FULL_DECK, handOf, sum } from './hands.ts';
import { Seat } from './seat.ts';
import { Unseen } from './unseen.ts';

/** Up to this total no card can go over, so the best chart draws. */
const SAFE_TOTAL = TARGET - ACE_POINTS;

/**
 * Solves GoldDuke exactly. It trusts its positions, which `Coach` checks. It remembers the game for
 * one seat and nothing about fuller tables, which seldom repeat, so its memory is bounded.
 */
export class GoldDukeSolver {
  /** These lists are indexed by the dealer's card. */
  readonly #dealers: DealerTotals[] = [];
  readonly #unseenAlone: Unseen[] = [];
  readonly #loneSeats: Record<TieRule, Seat[]> = { push: [], lose: [] };
  readonly #strategies: Partial<Record<TieRule, GoldDukeStrategy>> = {};

  options({ ties, hand: cards, up, seen }: GoldDukePosition): Option<CardAnswer>[] {
    const seat = this.#seat(ties, up, seen);
    const hand = handOf(cards);
    return [
      { answer: 0, chances: seat.stand(hand) },
      { answer: 1, chances: seat.hit(hand) },
    ];
  }

  bestAnswer({ ties, hand, up, seen }: GoldDukePosition): CardAnswer {
    return this.#seat(ties, up, seen).shouldHit(handOf(hand)) ? 1 : 0;
  }

  strategy(ties: TieRule): GoldDukeStrategy {
    return (this.#strategies[ties] ??= this.#solve(ties));
  }

  #solve(ties: TieRule): GoldDukeStrategy {
    const strategy: GoldDukeStrategy = {
      ties,
      returns: { perfect: 0, chart: 0, dealer: 0 },
      chart: [],
    };
    for (const up of CARD_POINTS) {
      const seat = this.#seat(ties, up, []);
      const share = countOf(FULL_DECK, up) / sum(FULL_DECK);
      const { drawsTo, chances } = bestLimit(seat);
      strategy.chart.push({ up, drawsTo });
      strategy.returns.perfect += share * valueOf(seat.hit(EMPTY_HAND));
      strategy.returns.chart += share * valueOf(chances);
      strategy.returns.dealer += share * valueOf(seat.playing(dealerDraws));
    }
    return strategy;
  }

  #seat(ties: TieRule, up: number, seen: readonly number[]): Seat {
    const dealer = (this.#dealers[up] ??= new DealerTotals(up));
    if (seen.length > 0) return new Seat(ties, new Unseen(dealer, seen));
    const unseen = (this.#unseenAlone[up] ??= new Unseen(dealer, seen));
    return (this.#loneSeats[ties][up] ??= new Seat(ties, unseen));
  }
}

/** One column of the chart: tries every total to stop drawing at. */
function bestLimit(seat: Seat): { drawsTo: number; chances: Chances } {
  const limits = [];
  for (let drawsTo = SAFE_TOTAL; isOfferedCard(drawsTo); drawsTo++) {
    limits.push({ drawsTo, chances: seat.playing((total) => total <= drawsTo) });
  }
  return limits.reduce((best, limit) => (isBetter(limit.chances, best.chances) ? limit : best));
}
