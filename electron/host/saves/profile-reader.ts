import { join } from 'node:path';
import { explainingFaults, readUpTo } from './files.ts';
import { LARGEST_PROFILE, PROFILE_FILE } from './layout.ts';
import { parseProfile } from './profile-parser.ts';
import type { Profile } from './profile.ts';
import { recoverProfile } from './recovery.ts';

export interface Snapshot {
  profile: Profile;
  /** What is wrong with `profile.json` now, if the profile had to be rebuilt from the history. */
  trouble: string | null;
}

export function readProfileBytes(folder: string): Promise<Buffer | null> {
  return readUpTo(join(folder, PROFILE_FILE), LARGEST_PROFILE);
}

/** For commands that only read: it takes no lock and writes nothing, even to a damaged folder. */
export function readSnapshot(folder: string): Promise<Snapshot> {
  return explainingFaults(`Cannot read the profile in ${folder}`, async () => {
    const bytes = await readProfileBytes(folder);
    const parsed = bytes && parseProfile(bytes);
    if (parsed && 'profile' in parsed) return { profile: parsed.profile, trouble: null };
    const profile = await recoverProfile(folder, parsed?.damage ?? null);
    return { profile, trouble: profile.notice };
  });
}
