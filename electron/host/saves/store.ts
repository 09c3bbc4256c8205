import type { Entry } from './entries.ts';
import type { Profile } from './profile.ts';

/** Where a casino keeps its profile. */
export interface Store {
  read(): Promise<Profile>;
  /** Commits the profile and the entry together. If it throws, neither is saved. */
  write(profile: Profile, entry?: Entry): Promise<void>;
  close(): Promise<void>;
}

/** For a set deal, which touches no saved bankroll and leaves no history. */
export class MemoryStore implements Store {
  constructor(private profile: Profile) {}

  read(): Promise<Profile> {
    return Promise.resolve(this.profile);
  }

  write(profile: Profile): Promise<void> {
    this.profile = profile;
    return Promise.resolve();
  }

  close(): Promise<void> {
    return Promise.resolve();
  }
}
