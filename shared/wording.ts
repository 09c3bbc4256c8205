/** Events and saves hold facts. Each game makes its own sentences from them. */
import type { Hint } from './advice.ts';
import type { Answer, Game, Position, RoundEvent, Settlement } from './game.ts';
import type { Holder, Setup } from './round.ts';

export interface MoveWords {
  /** For a button: "Hit". */
  label: string;
  /** Null for an answer that takes more than one press. */
  key: string | null;
  /** As advice: "Take no attack card". */
  order: string;
  /** Within a sentence: "hitting". */
  doing: string;
}

/** A hand that is remarked on. Only a winner's is perfect. */
export type Ending = 'perfect' | 'bust';

export interface Wording<G extends Game> {
  name: string;
  formatTotal(total: number): string;
  move(position: Position<G>, answer: Answer<G>): MoveWords;
  /** What follows an order: "on 18 against the dealer’s 10". It may be empty. */
  situation(position: Position<G>): string;
  /** One plain reason for the advised move, as a clause: "the next card cannot bust you". */
  why(position: Position<G>, hint: Hint<G>): string;
  ask(position: Position<G>, name: string): string;
  narrate(event: Exclude<RoundEvent<G>, Settlement<G>>, setup: Setup<G>): string;
  /** Why a seat got its outcome, for the library and the terminal: "26 is over 24". */
  reason(settlement: Settlement<G>, seat: number): string;
  /** The same in the window, which says the dealer's part apart: "Bust with 26". */
  result(settlement: Settlement<G>, seat: number): string;
  /** How the dealer's hand ended, in a game that has one: "Dealer busts". */
  dealerVerdict?(settlement: Settlement<G>): string;
  ending(settlement: Settlement<G>, holder: Holder): Ending | null;
}
