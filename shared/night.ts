/**
 * A night at the Duke's, as its player sees it. Favours and tricks go by the ids that the game gives
 * them. An edge is what a unit bet gains with perfect play, and every other sum is in chips.
 */
import type { Game } from './game.ts';
import type { Range } from './numbers.ts';

/** `left` is a night that its player gave up. */
export const NIGHT_OUTCOMES = ['won', 'lost', 'left'] as const;
export type NightOutcome = (typeof NIGHT_OUTCOMES)[number];

/** A favour is chosen before each table, the first included. */
export type NightPhase = 'choosing' | 'betting' | 'playing' | NightOutcome;

export interface NightTable {
  /** Its goal is this much more than the chips that it is begun with. */
  gain: number;
  /** It adds these to any that were spare at the table before. */
  rounds: number;
  limits: Range;
}

export interface NightTableView extends NightTable {
  /** The chips to hold after any of its rounds. Until the table is reached, the least that it can be. */
  goal: number;
  /** The rounds that were carried to it, which it has as well as its own. */
  carried: number;
  /** They hold at this table alone. Null until the table is reached. */
  tricks: string[] | null;
  /** How many of its rounds are settled. */
  played: number;
}

export interface ValuedOffer {
  favour: string;
  /** What it adds to the edge at the table that it was offered for. */
  worth: number;
  /** What it adds once that table's tricks are over. Null if it has none, or is the last. */
  later: number | null;
}

export interface FavourChoice {
  taken: string;
  offers: ValuedOffer[];
  /** At its table, with the favour taken. */
  edge: number;
}

export interface FavourChoiceView extends FavourChoice {
  /** `lasting` is what each adds on average, over this table and those to come. */
  offers: (ValuedOffer & { lasting: number })[];
  /** The offer whose `lasting` is highest. It is `taken` if none is higher. */
  best: string;
}

export interface NightView {
  /** The history line at which it began. */
  id: number;
  game: Game;
  playerId: string;
  /** From 1. */
  level: number;
  /** It gives away the cards, so it is null until the night is over, unless it was typed in. */
  code: string | null;
  /** It was dealt from a code, and sets no record. */
  isShared: boolean;
  phase: NightPhase;
  /** The Duke deals the last. */
  tables: NightTableView[];
  /** From 0: the one in play or, while choosing, the one to come. */
  table: number;
  /** At that table, with any open round among them. */
  roundsLeft: number;
  /** As the last settled round left them. */
  chips: number;
  /** Only while choosing. Their worth stays with the host until one is taken. */
  offers: string[];
  /** The Duke's gifts, and then the favours taken. */
  held: string[];
  /** One for each table so far. */
  choices: FavourChoiceView[];
  /** Of the rules on the felt. Null before the first choice. */
  edge: number | null;
  /** The level that winning this night has opened. */
  opened: number | null;
  /** It has gone further, or won with more chips, than any before it at its level. */
  isRecord: boolean;
}

/** How a favour stands in a collection: offered, taken, or held in a night that was won. */
export const ACQUAINTANCES = ['met', 'held', 'won'] as const;
export type Acquaintance = (typeof ACQUAINTANCES)[number];

export interface LevelRecord {
  played: number;
  won: number;
  /** The most tables cleared. */
  cleared: number;
  /** The most that a night was won with, or 0. */
  chips: number;
}

export interface NightRecords {
  /** By level, from the first, as far as any has been played. */
  levels: LevelRecord[];
  /** By favour, for those that have been met. */
  collection: Record<string, Acquaintance>;
}

/** One person's nights. */
export interface NightsView extends NightRecords {
  /** The hardest level that they may begin. */
  open: number;
  /** Their night that is not over, whether or not they are at it now. */
  unfinished: { level: number; table: number; chips: number } | null;
}

export interface NightRulebook {
  game: Game;
  /** All that a collection can hold. */
  favours: readonly string[];
  /** From the first. `tricks` is how many the Duke plays in all. */
  levels: { chips: number; tables: NightTable[]; tricks: number }[];
}

/** Of a night that is over. `house`, `choice`, `play` and `luck` add up to `net`. */
export interface NightReport {
  net: number;
  /** What the same bets were worth with no favour, under the Duke's tricks. */
  house: number;
  /** What the favours added to that. */
  choice: number;
  /** What slips cost: 0 or less. */
  play: number;
  luck: number;
  decisions: number;
  /** Those that History lists as mistakes, which close calls are not. */
  slips: number;
  /** How many of the choices were the best of their three. */
  bestChoices: number;
  /** The choice that gave up most edge, if any did. */
  regret: { table: number; taken: string; best: string; edge: number } | null;
  /** Of a lost night: when its last table's goal was nearest. Round 0 is before the first. */
  closest: { round: number; chips: number; short: number } | null;
  /** The round that won most, if any won. Rounds count from 1 at each table. */
  biggest: { table: number; round: number; net: number } | null;
}

/** A round's place in its night. */
export interface NightMark {
  id: number;
  level: number;
  /** Both from 0. */
  table: number;
  round: number;
  /** Only in a table's last round: what it must win to reach the goal. */
  need?: number;
}
