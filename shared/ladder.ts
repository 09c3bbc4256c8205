/** The Duke's ladder as a person sees it, and what a person has won. */
import type { CardFace } from './cards.ts';
import type { Game, Role, Rules } from './game.ts';
import type { Message } from './words/message.ts';

export const FELTS = ['moss', 'plum', 'slate', 'ember', 'royal'] as const;
export const BACKS = ['ivy', 'sapphire', 'onyx', 'ivory', 'gilt'] as const;
export type Felt = (typeof FELTS)[number];
export type Back = (typeof BACKS)[number];

export type Unlock = { kind: 'felt'; id: Felt } | { kind: 'back'; id: Back };

/** Null is the game's own felt, or the house's cards. */
export interface Look {
  felt: Felt | null;
  back: Back | null;
}

export interface Honours {
  /** The ladder's events, by id. */
  won: string[];
  look: Look;
  /** By the other person's id: in how many tournaments this one has finished ahead of them. */
  ahead: Record<string, number>;
}

export interface RivalView {
  name: string;
  /** A court card. */
  portrait: CardFace;
  /** A sentence each, for their card. Nobody bets in a game played head to head. */
  plays: Message;
  bets: Message | null;
}

export interface EventView {
  id: string;
  name: Message;
  game: Game;
  rules: Rules;
  /** The person's. */
  role: Role;
  /** As a tournament's. */
  length: number;
  rivals: RivalView[];
  /** In dollars. Every win pays the prize. */
  entry: number;
  prize: number;
  unlock: Unlock;
  status: 'locked' | 'open' | 'won';
  /** Why this person cannot enter it, as a sentence. */
  obstacle: Message | null;
}

export interface LadderView {
  /** In the lobby's order, each from its first event to its last. */
  climbs: { game: Game; events: EventView[] }[];
  final: EventView;
}
