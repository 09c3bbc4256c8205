/** What the command line needs of a game. */
import type { Answer, Frame, Game, Rules } from '#shared/game.ts';
import type { Question, RoundView, Setup } from '#shared/round.ts';
import type { Seating, TableView } from '#shared/table.ts';
import type { Coach } from '#engine/coach.ts';
import type { Flags, Typed } from './flags.ts';
import type { CardRow } from './play/cards.ts';
import type { Hint, Prompter } from './play/prompter.ts';

/** Every start loads these, `--help` included, so they import no solver and no table. */
export interface GameFlags<G extends Game = Game> {
  play: Flags<Rules<G>>;
  advise: Flags;
  simulate: Flags;
}

/** The rest, which loads when its game is named. */
export interface Terminal<G extends Game = Game> {
  advise(typed: Typed, coach: Coach): { json: object; lines: string[] };
  /** The house rules of a simulation, and its players as they were typed. */
  readPlan(typed: Typed): { rules: Rules<G>; players: string[] };
  /** Refuses an item of `--cards`. Whether it can be drawn where it falls shows when it is dealt. */
  checkCard(text: string): unknown;

  /** Follows the game's name: "ties push". */
  describeRules(rules: Rules<G>): string;
  howToPlay(seating: Seating<G>): string[];
  rows(frame: Frame<G>, setup: Setup<G>): CardRow[];
  /** A settled round, as `play --json` prints it. */
  roundJson(round: RoundView<G>): object;
  /** Sentences to follow a round's results. */
  remarks?(round: RoundView<G>): string[];
  /** Follows the winner of a match: "by 5 rounds to 1". */
  describeWin?(table: TableView<G>, winner: number): string;

  /** Adds the house rules that are asked for if their flags were left out. */
  askRules?(prompter: Prompter, given: Partial<Rules<G>>): Promise<Partial<Rules<G>>>;
  askBets(prompter: Prompter, table: TableView<G>): Promise<number[]>;
  askAnswer(prompter: Prompter, name: string, asked: Question<G>, hint: Hint): Promise<Answer<G>>;
}
