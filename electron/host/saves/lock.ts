import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import { Refusal } from '#shared/refusal.ts';
import { codeOf } from './files.ts';
import { PROFILE_FILE } from './layout.ts';

/** A holder touches its lock every second. One untouched for this long was left by a killed process. */
const STALE_MS = 3000;
const POLL_MS = 100;

/** A fresh lock is stamped up to a second ahead, so waiting it out takes a little longer. */
const PATIENCE_MS = STALE_MS + 1500;

/** Makes one process at a time the folder's writer. Readers need no lock. */
export class FolderLock {
  #release: (() => Promise<void>) | null = null;

  constructor(private readonly folder: string) {}

  /** Takes the lock, unless it is held already. It can be lost while a process is suspended. */
  async hold(): Promise<void> {
    if (this.#release) return;
    await mkdir(this.folder, { recursive: true });
    // The library's own retries would also wait out faults, such as a read-only folder.
    for (let waited = 0; !(await this.#take()); waited += POLL_MS) {
      if (waited >= PATIENCE_MS) {
        throw new Refusal(
          `The profile in ${this.folder} is in use by another GoldDuke window or terminal. ` +
            'Close that one and try again.',
          'storage',
        );
      }
      await delay(POLL_MS);
    }
  }

  async release(): Promise<void> {
    const release = this.#release;
    this.#release = null;
    await release?.();
  }

  async #take(): Promise<boolean> {
    try {
      this.#release = await lockfile.lock(join(this.folder, PROFILE_FILE), {
        realpath: false,
        stale: STALE_MS,
        update: 1000,
        onCompromised: () => (this.#release = null),
      });
      return true;
    } catch (error) {
      if (codeOf(error) === 'ELOCKED') return false;
      throw error;
    }
  }
}
