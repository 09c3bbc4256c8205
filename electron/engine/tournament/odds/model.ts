/** What a game gives so that the chance of first place can be worked out. Cards are in points. */
import type { Answer, Carry, Computer, Game, Position, RoundEvent } from '#shared/game.ts';
import type { Message } from '#shared/words/message.ts';

/** A round from when the dealer's card is shown. */
export interface Sight<Held> {
  up: number;
  /** Ten counts, for 2 to ace, of the cards not seen. The hidden card is one. */
  left: readonly number[];
  /** The dealer's ending that a look at the hidden card has ruled out. */
  ruledOut: number | null;
  /** By seat. */
  held: Held[];
}

/**
 * A seat's round, a card or an answer at a time. `Held` is all that the seat has, and is never
 * changed. Money is in opening bets, and `spare` is how many more of them the seat's chips cover.
 */
export interface RoundModel<G extends Game = Game, Held = unknown> {
  /** Ten counts, for 2 to ace, before any card is dealt. */
  fresh: readonly number[];
  /** The most that one hand can stake. */
  mostStake: number;
  /** A number for each way that the dealer can end, or null while these cards must draw. */
  dealerEnd(cards: readonly number[]): number | null;

  begin(up: number, spare: number): Held;
  isDueCard(held: Held): boolean;
  withCard(held: Held, points: number): Held;
  /** Those that are worth looking ahead to. None, once the seat has finished. */
  answers(held: Held): readonly Answer<G>[];
  withAnswer(held: Held, answer: Answer<G>): Held;
  /** Of a seat that has finished. */
  net(held: Held, dealer: readonly number[]): number;
  /** Equal for those that play on and are paid alike. */
  keyOf(held: Held): string;
  /** Whether too much may still happen for every card to be followed exactly. */
  isRough(held: Held): boolean;
  /** The same, with even the rarest choices ahead, in a game that otherwise leaves some out. */
  inFull?(held: Held): Held;
  /** The same, with only the commonest choices ahead, so that it is solved in a moment. */
  simplified(held: Held): Held;

  /** Up to the dealer's turn. Null until the dealer's card is shown. */
  read(carry: Carry<G>, events: readonly RoundEvent<G>[], spares: number[]): Sight<Held> | null;
  /** Without the answers that the seat's chips do not cover, in a game that has any. */
  withinMeans?(position: Position<G>, spare: number): Position<G>;
  /** For a lone seat. */
  sightOf(position: Position<G>, spare: number): Sight<Held>;
  /** It refuses a total that no hand could end on. */
  endedOn(total: number): Held;
  /** With a fresh shoe, for a player who goes by rote. */
  positionOf(held: Held, up: number): Position<G>;
  /** The computer that plays most like this one without looking at the cards that are left. */
  byRote(computer: Computer<G>): Computer<G>;
  /** As an order: "Stand". */
  nameOf(position: Position<G>, answer: Answer<G>): Message;
}
