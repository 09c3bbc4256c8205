/** The host, as the page and the menu use it. It is loaded once the window is on its way. */
import type { BrowserWindow } from 'electron';
import { CALLS, type CallName, type Handlers } from '../../shared/bridge.ts';
import { makeReply, Refusal } from '../../shared/refusal.ts';
import type { Signal } from '../../shared/signals.ts';
import { createService, type Service } from '../host/service.ts';
import { FileTasks, type FileTask } from './file-tasks.ts';

function isCallName(name: unknown): name is CallName {
  return typeof name === 'string' && Object.hasOwn(CALLS, name);
}

export class Backend {
  private readonly service: Service;
  private readonly files: FileTasks;
  private readonly handlers: Handlers;

  constructor(folder: string, window: BrowserWindow, onSignal: (signal: Signal) => void) {
    this.service = createService({ folder, onSignal });
    this.files = new FileTasks(folder, window, this.service);
    this.handlers = { ...this.service.calls, exportHistory: () => this.files.exportHistory() };
    // Opens the profile early. If that is refused, the page hears why when it asks for itself.
    void makeReply(() => this.handlers.room());
  }

  /** Both arguments come from the page, so neither is trusted. */
  call(name: unknown, input: unknown): unknown {
    if (!isCallName(name)) throw new Refusal('There is no such call.');
    const parsed = CALLS[name].input.safeParse(input);
    if (!parsed.success) {
      const [issue] = parsed.error.issues;
      const field = [name, ...(issue?.path ?? [])].join('.');
      throw new Refusal(`GoldDuke did not understand ${field}. ${issue?.message}.`);
    }
    return this.handlers[name](parsed.data as never);
  }

  run(task: FileTask): Promise<void> {
    return this.files.run(task);
  }

  close(): Promise<void> {
    return this.service.close();
  }
}
