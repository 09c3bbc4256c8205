/** A game is one object, which its folder gives and the core is handed. */
import type { Standard } from '#shared/coaching.ts';
import type { Answer, Carry, Computer, Game, Layout, Position, RoundEvent } from '#shared/game.ts';
import type { Rules } from '#shared/game.ts';
import type { Range } from '#shared/numbers.ts';
import type { GameRulebook } from '#shared/room.ts';
import type { Setup } from '#shared/round.ts';
import type { Charting } from './charts/charting.ts';
import type { Course } from './lessons/lesson.ts';
import type { Purse } from './money.ts';
import type { NightGame } from './night/terms.ts';
import type { Random, SetDeal } from './random.ts';
import type { Contender, Simulation, SolveOnce, Solver } from './solver.ts';
import type { LadderEvent } from './tournament/ladder.ts';
import type { RoundModel } from './tournament/odds/model.ts';
import type { Payouts } from './tournament/payouts.ts';

/** All that a round takes from outside, and all that it gives out along the way. */
export interface RoundIo<G extends Game> {
  /** Of the engine that began the round, whose rules it keeps to its end. */
  version: number;
  random: Random;
  /** Cards to deal before any random ones. */
  deal?: SetDeal;
  /** Gives a legal answer, or does not return. */
  ask(seat: number, position: Position<G>): Answer<G>;
  emit(event: RoundEvent<G>): void;
}

export interface GameEngine<G extends Game = Game> {
  id: G;
  /**
   * Recorded with each round. Any change that would replay an old round differently raises it, and
   * `play` keeps the old way for an older `RoundIo.version`.
   */
  version: number;
  rulebook: GameRulebook<G>;
  /** The computer that plays each standard short of perfect. Count falls back on the chart. */
  standards: Partial<Record<Exclude<Standard, 'perfect'>, Computer<G>>>;
  course: Course<G>;
  /** Its events of the ladder, from the first. One game also has the final. */
  climb: LadderEvent<G>[];
  final?: LadderEvent<G>;
  /** One game has the night at the Duke's. */
  night?: NightGame<G>;

  /** What a new table starts with. It refuses rules that cannot be played. */
  open(rules: Rules<G>): Carry<G>;
  /** Only in a game whose carry is a shoe: whether the next round begins with a shuffle. */
  isShuffleDue?(rules: Rules<G>, carry: Carry<G>, seats: number): boolean;
  /** Only in a game whose rounds make a match between the same seats: who has won it. */
  winner?(carry: Carry<G>): number | null;
  canSit(cash: number, limits: Range): boolean;
  largestBet(cash: number, limits: Range): number;
  checkBet(bet: number, purse: Purse, limits: Range): void;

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
  createSolver(once: SolveOnce): Solver<G>;
  /** These two are for a game whose tournaments are for chips. */
  roundModel?(rules: Rules<G>): RoundModel<G>;
  payouts?: Payouts<G>;

  /** What a bot is given: a copy, with totals in points. */
  botView(position: Position<G>): object;
  /** What a bot's `bet` is given, in a game where a bot may choose its bets. */
  betView?(setup: Setup<G>): object;
  /** Does any solving at once, so that none of it is timed as play. */
  simulate(rules: Rules<G>, contenders: Contender<G>[], once?: SolveOnce): Simulation;
}

export type Engines = { [G in Game]: GameEngine<G> };
