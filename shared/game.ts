/**
 * The types that a game names. Given one game they are exact, and given none they cover all, which
 * is how code outside a game's folders sees them.
 */
import type { Message } from './words/message.ts';
import { msg } from './words/say.ts';

/** Each game's `types.ts` adds itself here, so that the core imports none of them. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface GameTypes {}

export type Game = keyof GameTypes;

/** The house rules, as one value. */
export type Rules<G extends Game = Game> = GameTypes[G]['rules'];
/** What outlasts a round at a table, such as the duel's score. Players may see all of it. */
export type Carry<G extends Game = Game> = GameTypes[G]['carry'];
/** What sets one seat apart from another, such as Youth and Adult. Null where nothing does. */
export type Role<G extends Game = Game> = GameTypes[G]['role'];
export type Computer<G extends Game = Game> = GameTypes[G]['computer'];
/** All that a player may know when asked to decide, and all that a solver is given. */
export type Position<G extends Game = Game> = GameTypes[G]['position'];
export type Answer<G extends Game = Game> = GameTypes[G]['answer'];
/** A fact that an onlooker could see. */
export type RoundEvent<G extends Game = Game> = GameTypes[G]['event'];
/** The last event of a round. */
export type Settlement<G extends Game = Game> = GameTypes[G]['settlement'];
/** The engine's numbers, for printing on the felt and in the rules. */
export type Figures<G extends Game = Game> = GameTypes[G]['figures'];
/** A position as a person sets it up. */
export type Layout<G extends Game = Game> = GameTypes[G]['layout'];
/** What a strategy is worked out for. */
export type Topic<G extends Game = Game> = GameTypes[G]['topic'];
export type Strategy<G extends Game = Game> = GameTypes[G]['strategy'];

export function gameName(game: Game): Message {
  return msg(`${game}.name`);
}

/** Answers are plain values, or flat records of them. */
export function sameAnswer(first: Answer, second: Answer): boolean {
  if (typeof first !== 'object' || typeof second !== 'object') return first === second;
  return Object.entries(first).every(([key, value]) => Reflect.get(second, key) === value);
}
