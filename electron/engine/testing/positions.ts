import type { Rank } from '#shared/cards.ts';
import type { GoldDukePosition } from '#shared/games/goldduke/types.ts';
import type { DuelPosition } from '#shared/games/twenty-one/types.ts';
import { hashOf, SeededRandom } from '#host/seeds.ts';
import { Deck } from '../cards/deck.ts';
import { Table } from '../games/goldduke/dealer.ts';
import { GoldDukeDealer } from '../games/goldduke/goldduke-dealer.ts';
import { StandIn } from '../games/goldduke/player.ts';
import { SEATS } from '../games/goldduke/rules.ts';
import { engineOf } from '../games/registry.ts';
import type { Random } from '../random.ts';

export function seeded(label: string): Random {
  return new SeededRandom(hashOf(label));
}

export function goldDukePosition(
  hand: readonly number[],
  up: number,
  rest: Partial<GoldDukePosition> = {},
): GoldDukePosition {
  const total = hand.reduce((sum, card) => sum + card, 0);
  return { game: 'goldduke', ties: 'push', total, hand, up, seen: [], ...rest };
}

/** An Adult leader's opening against an Adult in regular mode, unless told otherwise. */
export function duelPosition(rest: Partial<DuelPosition> = {}): DuelPosition {
  const seats = { mode: 'regular', me: 'adult', opponent: 'adult' } as const;
  return { game: 'twenty-one', step: 'opening', ...seats, total: 0, against: null, ...rest };
}

/** Every question asked at tables of one to seven seats in turn, whose players stop at 15 to 22. */
export function dealtPositions(label: string, rounds: number): GoldDukePosition[] {
  const random = seeded(label);
  const positions: GoldDukePosition[] = [];
  const decide = (position: GoldDukePosition): number => {
    positions.push(position);
    return position.total < 15 + random.below(8) ? 1 : 0;
  };
  for (let round = 0; round < rounds; round++) {
    const players = Array.from(
      { length: (round % SEATS.highest) + 1 },
      (_, seat) => new StandIn(`Seat ${seat}`, decide),
    );
    const ties = round % 2 ? 'lose' : 'push';
    new Table(new GoldDukeDealer(new Deck(random)), players, { ties }).dealer.dealHand();
  }
  return positions;
}

/** Cards are ranks, with commas between them. */
export function blackjackPosition(hand: string, up: Rank, seen = '') {
  const ranks = (cards: string) => cards.split(',').filter(Boolean) as Rank[];
  const { rulebook, positionOf } = engineOf('blackjack');
  const layout = { hand: ranks(hand), up, seen: ranks(seen), afterSplit: false };
  return positionOf({ ...layout, rules: rulebook.defaults });
}
