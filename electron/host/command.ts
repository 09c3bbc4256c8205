import type { CommandName, Input } from '#shared/bridge.ts';
import type { Answer, Position } from '#shared/game.ts';
import type { Setup } from '#shared/round.ts';
import type { NewEntry } from './saves/entries.ts';
import type { Profile } from './saves/profile.ts';
import type { AsyncCoach } from './threads/coach.ts';

export interface SeatedBot {
  /** Its file's name, which each of its rounds records. */
  file: string;
  answer(position: Position): Promise<Answer>;
  /** In dollars, within the table's limits. */
  bet?(setup: Setup): Promise<number>;
}

/** By the `nameKey` of the computer whose seat each takes. */
export type Bots = ReadonlyMap<string, SeatedBot>;

/** What the history should record of a change, if anything. */
export type Recorded = NewEntry | void;

/** Each changes a draft of the profile. If it throws, the draft is dropped. */
export type Commands = {
  [Name in CommandName]: (
    draft: Profile,
    input: Input<Name>,
    coach: AsyncCoach,
    bots: Bots,
  ) => Recorded | Promise<Recorded>;
};
