/** Where a casino keeps its profile. */
import { join } from 'node:path';
import { Refusal, whyOf } from '#shared/refusal.ts';
import type { Message } from '#shared/words/message.ts';
import { msg } from '#shared/words/say.ts';
import { withNewSeeds } from '../replay.ts';
import { finishRestore } from './backup.ts';
import { damageOf, mayDiffer, mendRecord, replacedBySpare, savedPaths } from './copies.ts';
import { serialise, writeCopies } from './copies.ts';
import { explainingFaults, keepAside, readIfUsable } from './disk.ts';
import { makeEntry, postingsOf, type Entry, type NewEntry } from './entries.ts';
import {
  appendEntry,
  dropUnfinishedSave,
  formatOf,
  lastLineIn,
  mendHistoryFile,
} from './history.ts';
import { LATER_HISTORY, laterFiles, setAside, takeBackHistory } from './later-history.ts';
import { copiesOf, fileNumberOf, FORMAT_VERSION, historyFile } from './layout.ts';
import { parseHistoryFile, parseKeptFile, PROFILE_FILE, SPARE_FOLDER } from './layout.ts';
import { FolderLock } from './lock.ts';
import { findProfile, hasOutrunSpares, readSnapshot, type Found } from './profile-reader.ts';
import { announce, type Profile } from './profile.ts';
import { encodeProfile } from './soundness.ts';
import { moveDaysOut } from './progress.ts';
import { findPlayer } from './seats.ts';

export interface Store {
  /** Makes this process the one writer. */
  open(): Promise<Profile>;
  /** As `open`, but if another has the saves it only reads them, and `locked` says why. */
  look(): Promise<{ profile: Profile; locked: Message | null }>;
  /** Commits the profile and the entry together. If it throws, neither is saved. */
  write(profile: Profile, entry?: Entry): Promise<void>;
  close(): Promise<void>;
}

/** For a set deal, which touches no saved bankroll and leaves no history. */
export class MemoryStore implements Store {
  constructor(private profile: Profile) {}

  open(): Promise<Profile> {
    return Promise.resolve(this.profile);
  }

  look(): ReturnType<Store['look']> {
    return Promise.resolve({ profile: this.profile, locked: null });
  }

  write(profile: Profile): Promise<void> {
    this.profile = profile;
    return Promise.resolve();
  }

  close(): Promise<void> {
    return Promise.resolve();
  }
}

/** The save folder, as its one writer sees it. Whatever fails is tried afresh by the next call. */
export class FolderStore implements Store {
  readonly #lock: FolderLock;
  readonly #path: string;
  #profile: Profile | undefined;
  /** `profile.json`, as we last read or wrote it. */
  #bytes: Buffer | null = null;
  #save = 0;

  constructor(readonly folder: string) {
    this.#lock = new FolderLock(folder);
    this.#path = join(folder, PROFILE_FILE);
  }

  /** Looks at the file every time, so that a change made behind our back is never overwritten. */
  open(): Promise<Profile> {
    return this.#opening(async () => {
      await this.#lock.hold();
      const bytes = await readIfUsable(this.#path);
      if (this.#profile && bytes && this.#bytes?.equals(bytes)) return this.#profile;
      return (this.#profile = await this.#load());
    });
  }

  async look(): ReturnType<Store['look']> {
    try {
      await this.#opening(() => this.#lock.hold({ waits: false }));
    } catch (error) {
      return { profile: (await readSnapshot(this.folder)).profile, locked: whyOf(error) };
    }
    return { profile: await this.open(), locked: null };
  }

  /**
   * Replacing `profile.json` is the only commit point: until then, the entry does not count. If
   * history is set aside to make room for it, the profile's notice says so.
   */
  write(profile: Profile, entry?: Entry): Promise<void> {
    return explainingFaults(msg('saves.cannotSave', { folder: this.folder }), async () => {
      await this.#lock.hold();
      await this.#refuseIfChanged();
      if (entry) await this.#makeRoom(profile, entry.line - 1);
      await this.#replace(profile, entry);
      this.#profile = profile;
    });
  }

  /** Compares every file with its spare, where opening compares only those that seem to differ. */
  async mend(): Promise<void> {
    const profile = await this.open();
    await this.#opening(() => this.#mendFiles(profile, () => Promise.resolve(true)));
  }

  /** For work that replaces the files, even if the profile cannot be opened. */
  takeOver(work: () => Promise<void>): Promise<void> {
    return explainingFaults(msg('saves.cannotUse', { folder: this.folder }), async () => {
      await this.#lock.hold();
      await work();
      this.#profile = undefined;
    });
  }

  close(): Promise<void> {
    return this.#lock.release();
  }

  #opening<Value>(work: () => Promise<Value>): Promise<Value> {
    return explainingFaults(msg('saves.cannotOpen', { folder: this.folder }), work);
  }

  /** An editor or a synced folder takes no lock. */
  async #refuseIfChanged(): Promise<void> {
    const bytes = await readIfUsable(this.#path);
    if (bytes && !this.#bytes?.equals(bytes)) {
      throw new Refusal(msg('saves.justChanged'), 'storage');
    }
  }

  async #makeRoom(draft: Profile, committed: number): Promise<void> {
    await this.#mendFiles(draft, (path) => mayDiffer(this.folder, path), [fileOf(committed + 1)]);
    const later = await laterFiles(this.folder, committed);
    if (later.length === 0) return;
    await setAside(this.folder, later, async (news) => {
      draft.notice = draft.notice.filter(({ code }) => code !== LATER_HISTORY.code);
      announce(draft, news);
      if (!this.#profile) return;
      this.#profile.notice = [...draft.notice];
      await this.#replace(this.#profile);
    });
  }

  /** Puts right whatever a kill, damage or an older version has left, and then trusts the files. */
  async #load(): Promise<Profile> {
    const { folder } = this;
    await finishRestore(folder);
    const found = await findProfile(folder, this.#profile);
    const { profile, due } = found;
    const { lines } = profile.history;
    // First, so that a newer version's lines are refused with nothing touched.
    await laterFiles(folder, lines);
    await dropUnfinishedSave(folder, lines);
    await this.#keepDamaged(found);
    await moveDaysOut(folder, found.json);
    await this.#mendFiles(profile, (path) => mayDiffer(folder, path));
    for (const news of await takeBackHistory(folder, profile)) announce(profile, news);
    const isBehind = (await laterFiles(folder, lines)).some(({ bytes }) => bytes);
    if (isBehind) {
      announce(profile, LATER_HISTORY);
      Object.assign(profile, withNewSeeds(profile));
    }
    const isOlder = !isBehind && formatOf((await lastLineIn(folder)) ?? '') < FORMAT_VERSION;
    const owed: NewEntry | undefined = due ?? (isOlder ? { type: 'upgraded' } : undefined);
    this.#save = found.save;
    [this.#profile, this.#bytes] = [undefined, found.own.bytes];
    if (owed) await this.#makeRoom(profile, lines);
    // What is in memory alone is saved with the next command, since a newer profile may be on its way.
    if (owed || !found.isLevel) await this.#replace(profile, owed && pay(profile, owed));
    return profile;
  }

  async #keepDamaged(found: Found): Promise<void> {
    const { profile, source } = found;
    if (hasOutrunSpares(found)) {
      const kept = await keepAside(join(this.folder, SPARE_FOLDER));
      announce(profile, msg('saves.sparesOutrun', { kept: String(kept) }));
    }
    if (source === 'spare') {
      announce(profile, await replacedBySpare(this.folder, PROFILE_FILE, damageOf(found.own)));
    } else if (source === 'history') {
      const kept = await keepAside(this.#path);
      if (kept) announce(profile, msg('saves.keptAs', { kept }));
    }
    const [, spare] = copiesOf(this.folder, PROFILE_FILE);
    if (source === 'history' || !(await readIfUsable(spare))) await keepAside(spare);
  }

  async #mendFiles(
    profile: Profile,
    isDue: (path: string) => Promise<boolean>,
    paths?: string[],
  ): Promise<void> {
    const all = (paths ?? (await savedPaths(this.folder))).filter(
      (path) => path !== PROFILE_FILE && !parseKeptFile(path),
    );
    const due = await Promise.all(all.map(isDue));
    for (const path of all.filter((_, index) => due[index])) {
      const fileNumber = parseHistoryFile(path);
      const news = await (fileNumber === null
        ? mendRecord(this.folder, path)
        : mendHistoryFile(this.folder, fileNumber));
      if (news) announce(profile, news);
    }
  }

  async #replace(profile: Profile, entry?: Entry): Promise<void> {
    const bytes = serialise(PROFILE_FILE, encodeProfile(profile), this.#save + 1);
    let undo: (() => Promise<void>) | undefined;
    try {
      await writeCopies(this.folder, PROFILE_FILE, bytes, async () => {
        undo = entry && (await appendEntry(this.folder, entry));
      });
    } catch (error) {
      await undo?.();
      throw error;
    }
    this.#bytes = bytes;
    this.#save++;
  }
}

function fileOf(line: number): string {
  return historyFile(fileNumberOf(line));
}

/** Enters a line that no command asked for. */
function pay(profile: Profile, owed: NewEntry): Entry {
  const entry = makeEntry(owed, ++profile.history.lines, new Date());
  for (const { playerId, bankroll } of postingsOf(entry)) {
    findPlayer(profile, playerId).bankroll = bankroll;
  }
  return entry;
}
