import { open, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import { msg } from '#shared/words/say.ts';
import { codeOf, mkdir, patiently, rm, stat, unlessMissing } from './disk.ts';
import { LOCK_FILE } from './layout.ts';

/**
 * Makes one process at a time the folder's writer. Readers need no lock. It is the operating
 * system's own, so it lasts as long as its holder does, asleep or awake, and no clock comes into it.
 */
export class FolderLock {
  readonly #path: string;
  #file: FileHandle | null = null;

  constructor(private readonly folder: string) {
    this.#path = join(folder, LOCK_FILE);
  }

  /** Takes the lock, unless it is held already. A holder who is leaving is worth a short wait. */
  async hold({ waits } = { waits: true }): Promise<void> {
    if (await this.#isHeld()) return;
    await mkdir(this.folder, { recursive: true });
    await (waits ? patiently(() => this.#take()) : this.#take()).catch((error: unknown) => {
      if (codeOf(error) !== 'EBUSY') throw error;
      throw new Refusal(msg('saves.inUse', { folder: this.folder }), 'storage');
    });
  }

  async release(): Promise<void> {
    try {
      if (await this.#isHeld()) await rm(this.#path);
    } catch {
      // The file means nothing once it is closed, so it may as well stay.
    }
    await this.#close();
  }

  async #take(): Promise<void> {
    // Native code, which a set deal and the commands that only read do without.
    const { tryLock } = await import('fs-native-extensions');
    await this.#close();
    this.#file = await open(this.#path, 'a+');
    try {
      if (tryLock(this.#file.fd) && (await this.#isHeld())) return;
    } catch (error) {
      await this.#close();
      const code = String(codeOf(error));
      if (code === 'EBUSY') throw error;
      throw new Refusal(msg('saves.noLocks', { folder: this.folder, code }), 'storage');
    }
    await this.#close();
    throw Object.assign(new Error('It is locked.'), { code: 'EBUSY' });
  }

  async #close(): Promise<void> {
    await this.#file?.close();
    this.#file = null;
  }

  /** A lock on a file that has since been deleted keeps nobody out. */
  async #isHeld(): Promise<boolean> {
    if (!this.#file) return false;
    const named = await stat(this.#path, { bigint: true }).catch(unlessMissing);
    return named?.ino === (await this.#file.stat({ bigint: true })).ino;
  }
}
