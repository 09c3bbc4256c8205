/** What a game gives so that its chart can be shown and drilled. */
import type { Cell, House, Place } from '#shared/chart.ts';
import type { Counting } from '#shared/coaching.ts';
import type { Answer, Carry, Game, Position, Rules } from '#shared/game.ts';
import type { Solved } from '../solver.ts';
import type { Random, SetCards } from '../random.ts';

export interface Weighted<Item> {
  item: Item;
  weight: number;
}

/** A round that brings its first seat to a position. */
export interface Staging<G extends Game> {
  rules: Rules<G>;
  carry: Carry<G>;
  cards: SetCards;
  answers: Answer<G>[];
}

export interface Charting<G extends Game = Game> {
  cells(house: House<G>, coach: Solved): Cell<G>[];
  /** Null for a position that lies off the chart. */
  placeOf(position: Position<G>): Place | null;
  /** A cell's positions, by how often someone who keeps to the chart comes to each. */
  positionsIn(cell: Place, house: House<G>, coach: Solved): Weighted<Position<G>>[];
  /**
   * The same decision at this house's table, in a form that `stage` can set out, or null if it has
   * none. Where the house makes no difference to it, it is the very position that was given.
   */
  movedTo(house: House<G>, position: Position<G>): Position<G> | null;
  stage(position: Position<G>, house: House<G>, random: Random): Staging<G>;
  /** Only in a game with a count: a position near a count at which the best play changes. */
  nearIndex?(house: House<G>, coach: Solved, random: Random, counting?: Counting): Position<G>;
}
