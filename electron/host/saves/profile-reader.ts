import { join } from 'node:path';
import type { Entry } from './entries.ts';
import { explainingFaults, readUpTo } from './files.ts';
import { savesIn } from './finish-restore.ts';
import { readHistory, type Gap } from './history-reader.ts';
import { LARGEST_PROFILE, PROFILE_FILE } from './layout.ts';
import { parseProfile } from './profile-parser.ts';
import type { Profile } from './profile.ts';
import { recoverProfile } from './recovery.ts';

export interface Snapshot {
  profile: Profile;
  /** What is wrong with `profile.json` now, if the profile had to be rebuilt from the history. */
  trouble: string | null;
  /** The lines that this profile has committed. */
  history: () => AsyncGenerator<Entry | Gap>;
}

export function readProfileBytes(folder: string): Promise<Buffer | null> {
  return readUpTo(join(folder, PROFILE_FILE), LARGEST_PROFILE);
}

/** For commands that only read: it takes no lock and writes nothing, even to a damaged folder. */
export function readSnapshot(folder: string): Promise<Snapshot> {
  return explainingFaults(`Cannot read the profile in ${folder}`, async () => {
    const saves = savesIn(folder);
    const bytes = await readProfileBytes(saves);
    const parsed = bytes && parseProfile(bytes);
    const isSound = parsed && 'profile' in parsed;
    const profile = isSound ? parsed.profile : await recoverProfile(saves, parsed?.damage ?? null);
    return {
      profile,
      trouble: isSound ? null : profile.notice,
      history: () => readHistory(saves, profile.history.lines),
    };
  });
}
