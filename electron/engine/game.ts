/** What the engine needs of a game. Each game's folder gives one `GameEngine`. */
import type { Chances, Exception, Outlook } from '#shared/advice.ts';
import type { Standard } from '#shared/coaching.ts';
import type {
  Answer,
  Carry,
  Computer,
  Game,
  Layout,
  Position,
  Role,
  RoundEvent,
  Rules,
  Strategy,
  Topic,
} from '#shared/game.ts';
import type { GameRulebook } from '#shared/room.ts';
import type { SeatResult, Setup } from '#shared/round.ts';
import type { Seating } from '#shared/table.ts';
import type { Charting } from './charts/charting.ts';
import type { Random } from './random.ts';
import type { SetDeal } from './set-deal.ts';

/** All that a round takes from outside, and all that it gives out along the way. */
export interface RoundIo<G extends Game> {
  random: Random;
  /** Cards to deal before any random ones. */
  deal?: SetDeal;
  /** Gives a legal answer, or does not return. */
  ask(seat: number, position: Position<G>): Answer<G>;
  emit(event: RoundEvent<G>): void;
}

/** An answer, and its expected gain per unit of the opening bet. */
export interface Valued<Given> {
  answer: Given;
  value: number;
  chances?: Chances;
}

/** It trusts its positions, and what it returns shares nothing with its caches. */
export interface Solver<G extends Game> {
  /** Every legal answer. Of equally good ones, the first is advised. */
  options(position: Position<G>): Valued<Answer<G>>[];
  /** The best answer and the given one, where finding them is cheaper than `options`. */
  compare?(
    position: Position<G>,
    given: Answer<G>,
  ): [best: Valued<Answer<G>>, given: Valued<Answer<G>>];
  /** Whether the options' values are not exact, in a game where that can be. */
  isEstimate?(position: Position<G>): boolean;
  outlook(position: Position<G>): Outlook;
  /** The cards that make `best` better than `chart`, in a game with a chart standard. */
  exception?(position: Position<G>, best: Answer<G>, chart: Answer<G>): Exception;
  move(computer: Computer<G>, position: Position<G>): Answer<G>;
  /** In smallest bets, for a game in which a computer may bet more than one. */
  bet?(computer: Computer<G>, setup: Setup<G>): number;
  /** What a seat is worth before the deal, per unit bet, played perfectly. */
  seatValue(setup: Setup<G>, seat: number): number;
  /** An estimate of what the cards left add to that, in a game with a shoe. */
  shoeValue?(setup: Setup<G>): number;
  strategy(topic: Topic<G>): Strategy<G>;
  /** Solves ahead what a table will need. */
  prepare(seating: Seating<G>): void;
}

/** A seat in a simulation: a built-in player, or someone else's function. */
export interface Contender<G extends Game = Game> {
  role: Role<G>;
  player: Computer<G> | ((position: Position<G>) => Answer<G>);
  /** For a player who varies the bet: the largest, in smallest bets. The game has a default. */
  spread?: number;
}

export interface Simulation {
  /** Sets up a fresh table, and gives a function that plays a round for the first seat's result. */
  begin(random: Random, cash: number): () => SeatResult;
  /** The first seat's expected gain over this many rounds, per smallest bet, if it is known. */
  exactMean(rounds: number): number | null;
}

export interface GameEngine<G extends Game = Game> {
  /** Recorded with each round. Any change that would replay an old round differently raises it. */
  version: number;
  rulebook: GameRulebook<G>;
  /** The computer that plays each standard short of perfect. Count falls back on the chart. */
  standards: Partial<Record<Exclude<Standard, 'perfect'>, Computer<G>>>;

  /** What a new table starts with. It refuses rules that cannot be played. */
  open(rules: Rules<G>): Carry<G>;
  /** Only in a game whose carry is a shoe: whether the next round begins with a shuffle. */
  isShuffleDue?(rules: Rules<G>, carry: Carry<G>, seats: number): boolean;
  /** The seat that has won the match, in a game that has one. */
  winner(carry: Carry<G>): number | null;
  canSit(cash: number): boolean;
  largestBet(cash: number): number;
  checkBet(bet: number, bettor: { name: string; cash: number }): void;

  /** Plays one round, whose last event is its settlement, and gives what outlasts it. */
  play(setup: Setup<G>, io: RoundIo<G>): Carry<G>;
  legalAnswers(position: Position<G>): readonly Answer<G>[];
  checkAnswer(position: Position<G>, answer: unknown): Answer<G>;
  /** The card that an event shows, as the history records it, or null if it shows none. */
  cardOf(event: RoundEvent<G>): string | null;
  /** That card as a set deal names it, where the two differ. */
  setCardOf?(event: RoundEvent<G>): string | null;
  /**
   * What a position's values are of: all that the seat has at stake, which is the default; one of
   * its hands; or a side bet, which the first legal answer declines.
   */
  scopeOf?(position: Position<G>): 'seat' | 'hand' | 'side-bet';

  /** Refuses a position that no round could reach. */
  checkPosition(position: Position<G>): void;
  positionOf(layout: Layout<G>): Position<G>;
  /** Equal for positions that are the same decision. The practice record holds it. */
  keyOf(position: Position<G>): string;
  charting: Charting<G>;
  createSolver(): Solver<G>;

  /** What a bot is given: a copy, with totals in points. */
  botView(position: Position<G>): object;
  /** Does any solving at once, so that none of it is timed as play. */
  simulate(rules: Rules<G>, contenders: Contender<G>[]): Simulation;
}
