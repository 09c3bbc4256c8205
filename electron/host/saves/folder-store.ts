import { join } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import { freshSeed } from '../seeds.ts';
import type { Entry } from './entries.ts';
import { explainingFaults, keepAside, replaceFile } from './files.ts';
import { finishRestore } from './finish-restore.ts';
import { clearOurFormat1Lock, withFormat1Lock } from './format-1-lock.ts';
import { appendEntry, dropUnfinishedSave } from './history-writer.ts';
import { takeBackHistory } from './kept-history.ts';
import { LATER_HISTORY, laterFiles, setAside } from './later-history.ts';
import { PROFILE_FILE, versionOf } from './layout.ts';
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
      const saved = this.#saved;
      if (saved && (await readProfileBytes(this.folder))?.equals(saved.bytes)) return saved.profile;
      return this.#alone(async () => {
        if (!saved) await finishRestore(this.folder);
        return this.#load(await readProfileBytes(this.folder));
      });
    });
  }

  /**
   * Replacing `profile.json` is the only commit point: until then, the entry does not count. If
   * history is set aside to make room for it, the profile's notice says so.
   */
  write(profile: Profile, entry?: Entry): Promise<void> {
    return explainingFaults(`Cannot save in ${this.folder}`, () =>
      this.#alone(async () => {
        await this.#refuseIfChanged();
        if (entry) await this.#makeRoom(profile, entry.line - 1);
        await this.#replace(profile, entry);
      }),
    );
  }

  /** For work that replaces the files, even if the profile cannot be opened. */
  takeOver(work: () => Promise<void>): Promise<void> {
    return explainingFaults(`Cannot use ${this.folder}`, () =>
      this.#alone(async () => {
        await work();
        this.#saved = null;
      }),
    );
  }

  close(): Promise<void> {
    return this.#lock.release();
  }

  async #alone<Value>(work: () => Promise<Value>): Promise<Value> {
    await this.#lock.hold();
    if (await isOpenToFormat1(this.folder)) return withFormat1Lock(this.folder, work);
    await clearOurFormat1Lock(this.folder);
    return work();
  }

  /** An editor or a synced folder takes no lock. */
  async #refuseIfChanged(): Promise<void> {
    const bytes = await readProfileBytes(this.folder);
    if (bytes && !this.#saved?.bytes.equals(bytes)) {
      throw new Refusal('Another program has just changed the profile. Try again.', 'storage');
    }
  }

  async #makeRoom(draft: Profile, committed: number): Promise<void> {
    const later = await laterFiles(this.folder, committed);
    if (later.length === 0) return;
    await setAside(this.folder, later, async (sentence) => {
      draft.notice = draft.notice?.replace(LATER_HISTORY, '').trim() ?? null;
      announce(draft, sentence);
      if (this.#saved) await this.#replace({ ...this.#saved.profile, notice: draft.notice });
    });
  }

  async #load(bytes: Buffer | null): Promise<Profile> {
    const parsed = bytes && parseProfile(bytes);
    if (parsed && 'profile' in parsed) {
      await this.#meetHistory(parsed.profile);
      this.#saved = { profile: parsed.profile, bytes };
      return parsed.profile;
    }
    // If it was damaged while we ran, memory still has it whole, open round and all.
    const profile = {
      ...(this.#saved?.profile ?? (await recoverProfile(this.folder, parsed?.damage ?? null))),
    };
    if (bytes)
      announce(profile, `The damaged profile is kept as ${await keepAside(this.#path, bytes)}.`);
    await this.#replace(profile);
    return profile;
  }

  /** Changes the profile in memory only, since a newer one may be on its way. */
  async #meetHistory(profile: Profile): Promise<void> {
    const { lines } = profile.history;
    await dropUnfinishedSave(this.folder, lines);
    for (const sentence of await takeBackHistory(this.folder, profile)) announce(profile, sentence);
    const later = (await laterFiles(this.folder, lines)).flatMap(({ bytes }) => bytes ?? []);
    if (later.length > 0) announce(profile, LATER_HISTORY);
    if (later.some((bytes) => bytes.includes(profile.nextSeed))) profile.nextSeed = freshSeed();
  }

  async #replace(profile: Profile, entry?: Entry): Promise<void> {
    const bytes = Buffer.from(`${JSON.stringify(profile, null, 2)}\n`);
    let undo: (() => Promise<void>) | undefined;
    try {
      await replaceFile(this.#path, bytes, async () => {
        undo = entry && (await appendEntry(this.folder, entry));
      });
    } catch (error) {
      // Its own failure must not hide the first. The line is then set aside by the next save.
      await undo?.().catch(() => undefined);
      throw error;
    }
    this.#saved = { profile, bytes };
  }
}

function announce(profile: Profile, sentence: string): void {
  if (profile.notice?.includes(sentence)) return;
  profile.notice = profile.notice ? `${profile.notice} ${sentence}` : sentence;
}

/** A GoldDuke of format 1 refuses any later format, but rebuilds a damaged or missing profile. */
async function isOpenToFormat1(folder: string): Promise<boolean> {
  try {
    const bytes = await readProfileBytes(folder);
    return versionOf(JSON.parse(new TextDecoder().decode(bytes ?? undefined))) <= 1;
  } catch {
    return true;
  }
}
