import { join } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import type { Entry } from './entries.ts';
import { explainingFaults, keepAside, replaceFile } from './files.ts';
import { finishRestore } from './finish-restore.ts';
import { appendEntry, cutAfter, moveAsideLaterFiles } from './history-writer.ts';
import { PROFILE_FILE } from './layout.ts';
import { FolderLock } from './lock.ts';
import { parseProfile } from './profile-parser.ts';
import { readProfileBytes } from './profile-reader.ts';
import type { Profile } from './profile.ts';
import { recoverProfile } from './recovery.ts';
import type { Store } from './store.ts';

/** The save folder, as its one writer sees it. Whatever fails is tried afresh by the next call. */
export class FolderStore implements Store {
  readonly #lock: FolderLock;
  readonly #path: string;
  #saved: { profile: Profile; bytes: Buffer } | null = null;

  constructor(readonly folder: string) {
    this.#lock = new FolderLock(folder);
    this.#path = join(folder, PROFILE_FILE);
  }

  /** Looks at the file every time, so that a change made behind our back is never overwritten. */
  read(): Promise<Profile> {
    return explainingFaults(`Cannot open the profile in ${this.folder}`, async () => {
      await this.#lock.hold();
      if (!this.#saved) await finishRestore(this.folder);
      const bytes = await readProfileBytes(this.folder);
      return bytes && this.#saved?.bytes.equals(bytes) ? this.#saved.profile : this.#load(bytes);
    });
  }

  /** Replacing `profile.json` is the only commit point: until then, the entry does not count. */
  write(profile: Profile, entry?: Entry): Promise<void> {
    return explainingFaults(`Cannot save in ${this.folder}`, async () => {
      await this.#refuseIfOvertaken();
      try {
        if (entry) await appendEntry(this.folder, entry);
        await this.#replace(profile);
      } catch (error) {
        // Tidiness only, so its own failure must not hide the first: the next append cuts it too.
        if (entry) await cutAfter(this.folder, entry.line - 1).catch(() => undefined);
        throw error;
      }
    });
  }

  /** Holds the lock for work that replaces the files, even if the profile cannot be opened. */
  async takeOver(): Promise<void> {
    await explainingFaults(`Cannot use ${this.folder}`, () => this.#lock.hold());
    this.#saved = null;
  }

  close(): Promise<void> {
    return this.#lock.release();
  }

  /** A process that is suspended in the middle of a command can lose its lock to another writer. */
  async #refuseIfOvertaken(): Promise<void> {
    await this.#lock.hold();
    const bytes = await readProfileBytes(this.folder);
    if (bytes && !this.#saved?.bytes.equals(bytes)) {
      throw new Refusal('Another program has just changed the profile. Try again.', 'storage');
    }
  }

  async #load(bytes: Buffer | null): Promise<Profile> {
    const parsed = bytes && parseProfile(bytes);
    if (parsed && 'profile' in parsed) {
      await moveAsideLaterFiles(this.folder, parsed.profile.history.lines);
      this.#saved = { profile: parsed.profile, bytes };
      return parsed.profile;
    }
    // If it was damaged while we ran, memory still has it whole, open round and all.
    const profile = {
      ...(this.#saved?.profile ?? (await recoverProfile(this.folder, parsed?.damage ?? null))),
    };
    if (bytes) {
      const kept = `The damaged profile is kept as ${await keepAside(this.#path, bytes)}.`;
      profile.notice = profile.notice ? `${profile.notice} ${kept}` : kept;
    }
    await this.#replace(profile);
    return profile;
  }

  async #replace(profile: Profile): Promise<void> {
    const bytes = Buffer.from(`${JSON.stringify(profile, null, 2)}\n`);
    await replaceFile(this.#path, bytes);
    this.#saved = { profile, bytes };
  }
}
