/**
 * What one thread has solved, another takes from here, waiting for it if need be. Solvers are
 * synchronous, so a thread sleeps until the host has answered.
 */
import { MessageChannel, receiveMessageOnPort, type MessagePort } from 'node:worker_threads';
import type { SolveOnce } from '#engine/solver.ts';

const MOST_KEPT = 64;

/** A thread's end of the shelf. `bell` is set to 1 once an answer is on the port. */
export interface ShelfLink {
  port: MessagePort;
  bell: Int32Array;
}

/** A thread asks for a key. Given nothing, it solves it, and sends what came of that. */
type Request = { key: string } | { solved: unknown };

export class Shelf {
  /** Oldest first. One gives undefined if its thread failed to solve it. */
  readonly #kept = new Map<string, Promise<unknown>>();

  link(): ShelfLink {
    const { port1: own, port2: port } = new MessageChannel();
    const bell = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    /** One solution may need another, which is then finished first. */
    const owed: ((solved: unknown) => void)[] = [];
    let isOpen = true;

    const answer = async (key: string): Promise<void> => {
      let solved: unknown;
      while (solved === undefined && this.#kept.has(key)) solved = await this.#kept.get(key);
      if (solved === undefined && isOpen) owed.push(this.#expect(key));
      own.postMessage(solved);
      Atomics.store(bell, 0, 1);
      Atomics.notify(bell, 0);
    };
    own.on('message', (request: Request) =>
      'key' in request ? void answer(request.key) : owed.pop()?.(request.solved),
    );
    own.on('close', () => {
      isOpen = false;
      for (const deliver of owed) deliver(undefined);
    });
    own.unref();
    return { port, bell };
  }

  #expect(key: string): (solved: unknown) => void {
    let resolve: (solved: unknown) => void;
    this.#kept.set(key, new Promise((given) => (resolve = given)));
    if (this.#kept.size > MOST_KEPT) this.#kept.delete(this.#kept.keys().next().value as string);
    return (solved) => {
      if (solved === undefined) this.#kept.delete(key);
      resolve(solved);
    };
  }
}

/** The one that the coach and review threads share. */
export const SHELF = new Shelf();

export function solveOnceBy({ port, bell }: ShelfLink): SolveOnce {
  return <Solved>(key: string, solve: () => Solved): Solved => {
    Atomics.store(bell, 0, 0);
    port.postMessage({ key } satisfies Request);
    while (Atomics.load(bell, 0) === 0) Atomics.wait(bell, 0, 0);
    let solved = receiveMessageOnPort(port)?.message as Solved | undefined;
    if (solved !== undefined) return solved;
    try {
      return (solved = solve());
    } finally {
      port.postMessage({ solved } satisfies Request);
    }
  };
}
