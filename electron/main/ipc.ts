import { ipcMain } from 'electron';
import { CALL_CHANNEL } from '../../shared/channels.ts';
import { makeReply, Refusal } from '../../shared/refusal.ts';
import type { Backend } from './backend.ts';
import { isOwnAddress } from './page.ts';

/** The one way in from the page: every call has its sender checked here, and gets a `Reply`. */
export function answerCalls(backend: Promise<Backend>): void {
  ipcMain.handle(CALL_CHANNEL, ({ senderFrame }, name: unknown, input: unknown) =>
    makeReply(async () => {
      if (!senderFrame || senderFrame.parent || !isOwnAddress(senderFrame.url)) {
        throw new Refusal('Only GoldDuke’s own page may make calls.');
      }
      return (await backend).call(name, input);
    }),
  );
}
