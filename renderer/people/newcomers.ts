/** People who are added inside a dialog. It applies whole or not at all, so they go if it is left. */
import { until } from '@vueuse/core';
import { onUnmounted } from 'vue';
import { useRoom, type Receipt } from '#renderer/room.ts';

interface Newcomers {
  add: (name: string) => Promise<Receipt>;
  /** Takes the command that applies the dialog. */
  keepIfDone: (command: Promise<Receipt>) => Promise<Receipt>;
  areAny: () => boolean;
}

export function useNewcomers(): Newcomers {
  const room = useRoom();
  const playerIds = new Set<string>();
  /** The dialog may close while one of these is on its way. */
  const commands: Promise<Receipt>[] = [];

  function follow(command: Promise<Receipt>, whenDone: () => void): Promise<Receipt> {
    const followed = command.then((receipt) => {
      if (receipt.done) whenDone();
      return receipt;
    });
    commands.push(followed);
    return followed;
  }

  onUnmounted(async () => {
    await Promise.all(commands);
    for (const playerId of playerIds) {
      while (room.sending) await until(() => room.sending).toBe(false);
      await room.send('removePlayer', { playerId });
    }
  });

  return {
    add: (name) =>
      follow(room.addPlayer(name), () => playerIds.add(room.view?.players.at(-1)?.id ?? '')),
    keepIfDone: (command) => follow(command, () => playerIds.clear()),
    areAny: () => playerIds.size > 0,
  };
}
