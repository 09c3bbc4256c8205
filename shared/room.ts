/** The whole card room as a front end sees it. Every command answers with a new one. */
import type { Age, Game } from './games.ts';
import type { Thousandths } from './numbers.ts';
import type { Settings } from './settings.ts';
import type { Seating, TableView } from './table.ts';

export interface PlayerView {
  id: string;
  name: string;
  bankroll: number;
  canRebuy: boolean;
}

export interface Range {
  lowest: number;
  highest: number;
}

/** The engine's figures, for printing on the felt and in the rules. */
export interface Rulebook {
  startingBankroll: number;
  bet: Range;
  goldduke: { target: number; ace: number; dealerDrawsTo: number; seats: number };
  duel: {
    target: Thousandths;
    /** The most cards of each kind that an opening may ask for. */
    mostCards: number;
    /** In thousandths, as is `attack`. */
    dependent: Range;
    attack: Record<Age, Range>;
  };
}

export interface RoomView {
  /** A command names the revision that it was made against, and a stale one is refused. */
  revision: number;
  rulebook: Rulebook;
  players: PlayerView[];
  settings: Settings;
  table: TableView | null;
  /** Each game's last seating, or else its default. Null while there are no players. */
  usualSeatings: Record<Game, Seating> | null;
  /** The SHA-256 of the next round's seed. */
  nextSeedHash: string;
  /** What happened to a damaged save, until the player dismisses it. */
  notice: string | null;
}
