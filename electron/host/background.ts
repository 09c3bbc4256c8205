/** Calls into a worker thread. A file `<name>.worker.ts` calls `serve`; a `Background` reaches it. */
import { parentPort, Worker, type MessagePort } from 'node:worker_threads';
import { expose, wrap, type Endpoint, type Remote } from 'comlink';
import nodeEndpoint, { type NodeEndpoint } from 'comlink/dist/umd/node-adapter.js';
import { makeReply, openReply, type Reply } from '#shared/refusal.ts';

type Dispatch = (method: string, args: unknown[]) => Promise<Reply<unknown>>;
type Method = (...args: never[]) => unknown;

export type Promised<Api> = {
  [Name in keyof Api]: Api[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** A port's web-style events would do too, but they make each thread load all of Node's `fetch`. */
function endpointOf(port: Worker | MessagePort | null): Endpoint {
  return nodeEndpoint(port as NodeEndpoint);
}

export function serve(api: object): void {
  const dispatch: Dispatch = (method, args) =>
    makeReply(() => Reflect.apply(Reflect.get(api, method) as Method, api, args) as unknown);
  expose(dispatch, endpointOf(parentPort));
}

interface Thread {
  worker: Worker;
  dispatch: Remote<Dispatch>;
  /** The rejections of the calls that are under way. */
  pending: Set<(error: unknown) => void>;
}

/** The thread starts with the first call, and again after it has died. */
export class Background<Api> {
  #thread: Thread | null = null;

  readonly api = new Proxy({} as Promised<Api>, {
    get:
      (_, method: string) =>
      (...args: unknown[]) =>
        this.#call(method, args),
  });

  constructor(private readonly name: string) {}

  async close(): Promise<void> {
    await this.#thread?.worker.terminate();
  }

  async #call(method: string, args: unknown[]): Promise<unknown> {
    const { dispatch, pending } = (this.#thread ??= this.#start());
    const reply = await new Promise<Reply<unknown>>((resolve, reject) => {
      pending.add(reject);
      void dispatch(method, args)
        .then(resolve, reject)
        .finally(() => pending.delete(reject));
    });
    return openReply(reply);
  }

  #start(): Thread {
    // The build puts every worker beside this module.
    const file = new URL(`${this.name}.worker.js`, import.meta.url);
    const worker = new Worker(file);
    const pending: Thread['pending'] = new Set();
    let cause: unknown = new Error(`The ${this.name} thread stopped.`);
    worker.on('error', (error) => (cause = error));
    worker.on('exit', () => {
      this.#thread = null;
      for (const reject of pending) reject(cause);
    });
    return { worker, pending, dispatch: wrap<Dispatch>(endpointOf(worker)) };
  }
}
