/** Calls into a worker thread. A file `<name>.worker.ts` calls `serve`; a `Background` reaches it. */
import { MessageChannel, Worker, workerData } from 'node:worker_threads';
import { expose, wrap, type Endpoint, type Remote } from 'comlink';
import { makeReply, openReply, type Reply } from '../../shared/refusal.ts';

type Dispatch = (method: string, args: unknown[]) => Promise<Reply<unknown>>;
type Method = (...args: never[]) => unknown;

export type Promised<Api> = {
  [Name in keyof Api]: Api[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

export function serve(api: object): void {
  const dispatch: Dispatch = (method, args) =>
    makeReply(() => Reflect.apply(Reflect.get(api, method) as Method, api, args) as unknown);
  expose(dispatch, workerData as Endpoint);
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
    const { port1, port2 } = new MessageChannel();
    // The build puts every worker beside this module.
    const file = new URL(`${this.name}.worker.js`, import.meta.url);
    const worker = new Worker(file, { workerData: port2, transferList: [port2] });
    const pending: Thread['pending'] = new Set();
    let cause: unknown = new Error(`The ${this.name} thread stopped.`);
    worker.on('error', (error) => (cause = error));
    worker.on('exit', () => {
      this.#thread = null;
      port1.close();
      for (const reject of pending) reject(cause);
    });
    return { worker, pending, dispatch: wrap<Dispatch>(port1 as unknown as Endpoint) };
  }
}
