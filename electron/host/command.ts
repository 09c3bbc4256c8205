import type { CommandName, Input } from '#shared/bridge.ts';
import type { NewEntry } from './saves/entries.ts';
import type { Profile } from './saves/profile.ts';
import type { Bots } from './table/bots.ts';
import type { AsyncCoach } from './threads/coach.ts';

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
