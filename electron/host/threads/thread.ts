/** Calls into a worker thread. A file `<name>.worker.ts` calls `serve`; a `Thread` reaches it. */
import { parentPort, Worker, type MessagePort } from 'node:worker_threads';
import { expose, transferHandlers, wrap, type Endpoint, type TransferHandler } from 'comlink';
import nodeEndpoint, { type NodeEndpoint } from 'comlink/dist/umd/node-adapter.js';
import { failureOf, openReply } from '#shared/refusal.ts';
import type { Shelf } from './shelf.ts';

export type Promised<Api> = {
  [Name in keyof Api]: Api[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

// Comlink's own handler would turn a thrown `Refusal` into a plain error, with no code.
transferHandlers.set('throw', {
  ...(transferHandlers.get('throw') as TransferHandler<unknown, unknown>),
  serialize: ({ value }: { value: unknown }) => [failureOf(value), []],
  deserialize: openReply,
});

/** A port's web-style events would do too, but they make each thread load all of Node's `fetch`. */
function endpointOf(port: Worker | MessagePort | null): Endpoint {
  return nodeEndpoint(port as NodeEndpoint);
}

export function serve(api: object): void {
  expose(api, endpointOf(parentPort));
}

type Method = (...args: unknown[]) => Promise<unknown>;

interface Running {
  worker: Worker;
  remote: Record<string, Method>;
  /** The rejections of the calls that are under way, which comlink would leave waiting for ever. */
  pending: Set<(error: unknown) => void>;
}

/** It starts with the first call, and again after it has died. */
export class Thread<Api> {
  #running: Running | null = null;

  readonly api = new Proxy({} as Promised<Api>, {
    get:
      (_, name: string): Method =>
      (...args) =>
        new Promise((resolve, reject) => {
          const { remote, pending } = (this.#running ??= this.#start());
          pending.add(reject);
          void (remote[name] as Method)(...args)
            .then(resolve, reject)
            .finally(() => pending.delete(reject));
        }),
  });

  constructor(
    private readonly name: string,
    /** The thread gets its link to this as its `workerData`. */
    private readonly shelf?: Shelf,
  ) {}

  async close(): Promise<void> {
    await this.#running?.worker.terminate();
  }

  #start(): Running {
    // The build puts every worker beside this module.
    const file = new URL(`${this.name}.worker.js`, import.meta.url);
    const link = this.shelf?.link();
    const worker = new Worker(file, {
      ...(link && { workerData: link, transferList: [link.port] }),
      // A library user's `node --input-type=module --eval` would make Node refuse the file.
      ...(process.execArgv.some((flag) => flag.startsWith('--input-type')) && { execArgv: [] }),
    });
    const pending: Running['pending'] = new Set();
    let cause: unknown = new Error(`The ${this.name} thread stopped.`);
    worker.on('error', (error) => (cause = error));
    worker.on('exit', () => {
      this.#running = null;
      for (const reject of pending) reject(cause);
    });
    return { worker, pending, remote: wrap<Running['remote']>(endpointOf(worker)) };
  }
}

/** Runs work in the order that it came, one piece at a time, whether or not the last one failed. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  run<Value>(work: () => Promise<Value>): Promise<Value> {
    const result = this.#last.then(work);
    this.#last = result.catch(() => undefined);
    return result;
  }
}
