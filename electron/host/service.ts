/** All that the window needs from the host, with nothing of Electron in it. */
import type { Handlers } from '#shared/bridge.ts';
import type { RoomView } from '#shared/room.ts';
import type { Signal } from '#shared/signals.ts';
import { prepare, startCoach, type Advisor } from './advisor.ts';
import { Casino } from './casino.ts';
import type { Study } from './review/study.ts';
import type { StartReviewer } from './review/thread.ts';
import { FolderStore } from './saves/folder-store.ts';

const FIRST_PLAYER = 'Player 1';

export interface Service {
  calls: Omit<Handlers, 'exportHistory'>;
  exportHistory(file: string): Promise<void>;
  backUp(file: string): Promise<void>;
  restore(file: string): Promise<void>;
  close(): Promise<void>;
}

export interface ServiceOptions {
  folder: string;
  onSignal: (signal: Signal) => void;
  coach?: { api: Advisor; close(): Promise<void> };
  startReviewer?: StartReviewer;
}

export function createService(options: ServiceOptions): Service {
  const { folder, onSignal, coach = startCoach(), startReviewer } = options;
  const store = new FolderStore(folder);
  const advisor = coach.api;
  const casino = new Casino(store, advisor);

  const preparing = (room: RoomView): RoomView => {
    // A failure here shows again, to the player, when the answer is really needed.
    if (room.table) prepare(advisor, room.table.seating).catch(() => undefined);
    return room;
  };

  // What is rarely used loads when it is used, to keep it out of the start-up.
  let opened: Promise<Study> | undefined;
  const study = (): Promise<Study> =>
    (opened ??= import('./review/study.ts').then(
      ({ Study }) =>
        new Study(
          casino,
          store,
          (progress) => onSignal({ type: 'grading', ...progress }),
          startReviewer,
        ),
    ));

  return {
    calls: {
      room: () => casino.welcome(FIRST_PLAYER),
      changeSettings: (input) => casino.changeSettings(input),
      dismissNotice: () => casino.dismissNotice(),
      addPlayer: (input) => casino.addPlayer(input),
      renamePlayer: (input) => casino.renamePlayer(input),
      removePlayer: (input) => casino.removePlayer(input),
      rebuy: (input) => casino.rebuy(input),
      openTable: (input) => casino.openTable(input).then(preparing),
      deal: (input) => casino.deal(input).then(preparing),
      answer: (input) => casino.answer(input),
      advise: (position) => advisor.advise(position),
      goldDukeStrategy: (ties) => advisor.goldDukeStrategy(ties),
      duelStrategy: (pairing) => advisor.duelStrategy(pairing),
      historyOverview: async (input) => (await study()).overview(input),
      historyPage: async (input) => (await study()).page(input),
      reviewRound: async (input) => (await study()).round(input),
      verifyRound: async (input) => (await study()).verifyRound(input),
      verifyHistory: async () => (await study()).verifyHistory(),
      nextPuzzle: async (input) => (await study()).nextPuzzle(input),
      answerPuzzle: async (input) => (await study()).answerPuzzle(input),
      consult: async (input) => (await study()).consult(input),
    },
    async exportHistory(file) {
      const { exportHistory } = await import('./history-csv.ts');
      await exportHistory(folder, file);
    },
    async backUp(file) {
      const { writeBackup } = await import('./saves/backup.ts');
      await casino.exclusively(() => writeBackup(folder, file));
    },
    async restore(file) {
      const { restoreBackup } = await import('./saves/backup.ts');
      await casino.exclusively(async () => {
        await store.takeOver();
        await restoreBackup(folder, file);
        // The restore is committed, so the old room is gone even if putting it in place fails.
        await store.read().finally(() => onSignal({ type: 'room-changed' }));
      });
    },
    async close() {
      await casino.close();
      await coach.close();
      await (await opened)?.close();
    },
  };
}
