import { ipcMain } from 'electron';
import { CALL_CHANNEL } from '#shared/channels.ts';
import { makeReply, Refusal } from '#shared/refusal.ts';
import type { FileTasks } from './file-tasks.ts';
import type { Host } from './host.ts';
import { isOwnAddress } from './page.ts';

/** The one way in from the page: every call has its sender checked here, and gets a `Reply`. */
export function answerCalls(host: Host, files: FileTasks): void {
  ipcMain.handle(CALL_CHANNEL, ({ senderFrame }, name: unknown, input: unknown) =>
    makeReply(async () => {
      if (!senderFrame || senderFrame.parent || !isOwnAddress(senderFrame.url)) {
        throw new Refusal('Only GoldDuke’s own page may make calls.');
      }
      // The one call that needs a dialog, which only this thread can open. It takes no input.
      if (name === 'exportHistory' && input === undefined) return files.exportHistory();
      return host.call(name, input);
    }),
  );
}
