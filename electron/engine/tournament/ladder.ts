/** What a game's folder says of its climb of the Duke's ladder. */
import type { CardFace } from '#shared/cards.ts';
import type { Answer, Computer, Game, Position, Role, Rules } from '#shared/game.ts';
import type { Unlock } from '#shared/ladder.ts';
import type { Message } from '#shared/words/message.ts';
import type { BettingStyle } from './betting.ts';

export interface Rival<G extends Game = Game> {
  name: string;
  portrait: CardFace;
  role: Role<G>;
  /** For their card. */
  plays: Message;
  /** Where they go their own way. On null they play as their `computer` does. */
  habit?(position: Position<G>): Answer<G> | null;
  computer: Computer<G>;
  betting?: BettingStyle;
  /** In place of habits and a style, they bet and play as the coach would. */
  playsToWin?: true;
}

export interface LadderEvent<G extends Game = Game> {
  /** The history holds it. */
  id: string;
  name: Message;
  game: G;
  rules: Rules<G>;
  /** The person's. */
  role: Role<G>;
  length: number;
  rivals: Rival<G>[];
  /** Those of the first edition, where they have changed. An event begun then ends against them. */
  formerRivals?: Rival<G>[];
  entry: number;
  prize: number;
  unlock: Unlock;
}

/** In dollars, for each step of a climb and for the final. */
export const STAKES = {
  first: { entry: 0, prize: 100 },
  second: { entry: 100, prize: 300 },
  third: { entry: 200, prize: 700 },
  final: { entry: 500, prize: 2000 },
};

/** Of the rivals' habits, which no save can hold. Format 2 had the first. */
export const EDITION = 2;

export function rivalAt(
  event: LadderEvent | null,
  entrant: number,
  edition: number = EDITION,
): Rival | undefined {
  const former = edition < EDITION ? event?.formerRivals : undefined;
  return (former ?? event?.rivals)?.[entrant - 1];
}
