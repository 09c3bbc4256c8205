/** The games, in the lobby's order. Every other layer's registry is a mapped type over this one. */
import type { Frame, Game } from '../game.ts';
import type { RoundProgress, Setup } from '../round.ts';
import { CHIPS, DOLLARS, roundsOf, type Unit } from '../units.ts';
import type { Wording } from '../wording.ts';
import { blackjackFrame, blackjackHands } from './blackjack/frame.ts';
import type { BlackjackTypes } from './blackjack/types.ts';
import { blackjackWording } from './blackjack/wording.ts';
import { goldDukeFrame, goldDukeHands } from './goldduke/frame.ts';
import type { GoldDukeTypes } from './goldduke/types.ts';
import { goldDukeWording } from './goldduke/wording.ts';
import { duelFrame, duelHands } from './twenty-one/frame.ts';
import type { DuelTypes } from './twenty-one/types.ts';
import { duelWording } from './twenty-one/wording.ts';

export interface GameTypes {
  goldduke: GoldDukeTypes;
  'twenty-one': DuelTypes;
  blackjack: BlackjackTypes;
}

interface SharedGame<G extends Game> {
  wording: Wording<G>;
  fold(round: RoundProgress<G>, shown: number, underWay: number): Frame<G>;
  hands(frame: Frame<G>, seat: number): string[];
}

const SHARED: { [G in Game]: SharedGame<G> } = {
  goldduke: { wording: goldDukeWording, fold: goldDukeFrame, hands: goldDukeHands },
  'twenty-one': { wording: duelWording, fold: duelFrame, hands: duelHands },
  blackjack: { wording: blackjackWording, fold: blackjackFrame, hands: blackjackHands },
};

export const GAMES = Object.keys(SHARED) as [Game, ...Game[]];

export function wordingOf<G extends Game>(game: G): Wording<G> {
  return SHARED[game].wording;
}

/** A tournament with no dealer is played head to head, where nobody bets. */
export function unitOf({ game, seats, tournament }: Setup): Unit {
  if (!tournament) return DOLLARS;
  return wordingOf(game).dealerVerdict ? CHIPS : roundsOf(seats[0]?.bet || 1);
}

/** The table once `shown` events have landed, with the next `underWay` in the air. */
export function frameOf<G extends Game>(
  round: RoundProgress<G>,
  shown: number = round.events.length,
  underWay: number = 0,
): Frame<G> {
  return SHARED[round.game].fold(round, shown, underWay);
}

/** As text, for a list: the seat's hands, and last the one that they played against. */
export function handsOf<G extends Game>(round: RoundProgress<G>, seat: number): string[] {
  return SHARED[round.game].hands(frameOf(round), seat);
}
