/** What a simulation is asked, and what it finds. */
import type {
  Age,
  Computer,
  DuelComputer,
  GoldDukeComputer,
  LeadRule,
  Mode,
  Outcome,
  Pair,
  TieRule,
} from '#shared/games.ts';

export const MOST_ROUNDS = 1e12;
export const MOST_THREADS = 64;

/**
 * Rounds are played in blocks, each from a seed of its own, so it does not matter which thread
 * plays which. The size is even, so that a lead that alternates does so across blocks too.
 */
export const BLOCK_ROUNDS = 50_000;

/** A built-in player, or the path of a bot's file. */
export type Contender<Kind extends Computer> = { computer: Kind } | { bot: string };
export type DuelContender = Contender<DuelComputer> & { age: Age };

export interface GoldDukePlan {
  game: 'goldduke';
  ties: TieRule;
  player: Contender<GoldDukeComputer>;
}

export interface DuelPlan {
  game: 'twenty-one';
  mode: Mode;
  lead: LeadRule;
  players: Pair<DuelContender>;
}

export type Plan = GoldDukePlan | DuelPlan;

/** The first player's outcomes. Counts are whole numbers, so their sum is the same in any order. */
export type Tally = Record<Outcome, number>;

/** Figures are the first player's, per unit bet. */
export interface Summary {
  rounds: number;
  mean: number;
  /** The standard error of the mean. */
  stderr: number;
  roundsPerSecond: number;
  /** What the mean tends to, or null if a bot plays. */
  exact: number | null;
  shares: Record<Outcome, number>;
  seed: string;
  threads: number;
}
