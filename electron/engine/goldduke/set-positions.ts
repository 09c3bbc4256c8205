/** Positions that no round has dealt: those a player sets up, and those worth practising. */
import { RANKS, type Rank } from '#shared/cards.ts';
import type { TieRule } from '#shared/games.ts';
import type { GoldDukePosition } from '#shared/position.ts';
import type { Coach } from '../coach.ts';
import { pointsOf } from './rules.ts';

export interface Layout {
  ties: TieRule;
  hand: Rank[];
  up: Rank;
  seen: Rank[];
}

/** Whether it is possible is the coach's business. */
export function positionOf({ ties, hand, up, seen }: Layout): GoldDukePosition {
  const points = hand.map(pointsOf);
  const total = points.reduce((sum, card) => sum + card, 0);
  return {
    game: 'goldduke',
    ties,
    total,
    hand: points,
    up: pointsOf(up),
    seen: seen.map(pointsOf),
  };
}

/** A lone seat's first two cards where the wrong choice is graded close, the costliest first. */
export function closeCalls(coach: Coach, ties: TieRule): Layout[] {
  const ranks = [...new Map(RANKS.map((rank) => [pointsOf(rank), rank])).values()];
  const hands = ranks.flatMap((high, index) => ranks.slice(0, index + 1).map((low) => [high, low]));
  return hands
    .flatMap((hand) => ranks.map((up): Layout => ({ ties, hand, up, seen: [] })))
    .flatMap((layout) => {
      const close = coach.advise(positionOf(layout)).choices.find(({ grade }) => grade === 'close');
      return close ? [{ layout, cost: close.cost }] : [];
    })
    .sort((first, second) => second.cost - first.cost)
    .map(({ layout }) => layout);
}
