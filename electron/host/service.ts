/** All that the window needs from the host, with nothing of Electron in it. */
import { isDeepStrictEqual } from 'node:util';
import type { Handlers } from '#shared/bridge.ts';
import { FIRST_PLAYER } from '#shared/names.ts';
import type { RoomView } from '#shared/room.ts';
import type { Signal } from '#shared/signals.ts';
import type { Seating } from '#shared/table.ts';
import { createDaily } from './learning/daily.ts';
import { Drills } from './learning/drills.ts';
import type { LessonCalls } from './learning/lessons.ts';
import { saveScore, tallyAnswer } from './learning/scores.ts';
import type { Ledger } from './review/ledger.ts';
import { Casino } from './room/casino.ts';
import { debrief } from './table/debrief.ts';
import { backUp, checkBackup, restore } from './saves/backup.ts';
import { findPlayer } from './saves/seats.ts';
import { FolderStore } from './saves/store.ts';
import { startCoach, type Advisor } from './threads/coach.ts';
import { startReview } from './threads/review.ts';
import { viewLadder } from './tournament/ladder.ts';
import { lastTournament } from './tournament/waiting.ts';

export interface Service {
  calls: Omit<Handlers, 'exportHistory'>;
  /** These three give the damage that they met, as sentences. */
  exportHistory(file: string): Promise<string[]>;
  backUp(file: string): Promise<string[]>;
  checkBackup(file: string): Promise<string[]>;
  restore(file: string): Promise<void>;
  close(): Promise<void>;
}

export interface ServiceOptions {
  folder: string;
  onSignal: (signal: Signal) => void;
  coach?: { api: Advisor; close(): Promise<void> };
  review?: typeof startReview;
}

export function createService(options: ServiceOptions): Service {
  const { folder, onSignal, coach = startCoach() } = options;
  const review = (options.review ?? startReview)((progress) =>
    onSignal({ type: 'grading', ...progress }),
  );
  const store = new FolderStore(folder);
  const casino = new Casino(store, coach.api);

  let prepared: Seating | undefined;
  const preparing = (room: RoomView): RoomView => {
    if (!room.table || isDeepStrictEqual(room.table.seating, prepared)) return room;
    prepared = room.table.seating;
    // A failure here shows again, to the player, when the answer is really needed.
    coach.api.prepare(prepared).catch(() => undefined);
    return room;
  };

  const ledger = (asked?: { playerId: string }): Promise<Ledger> =>
    casino.withProfile(({ players, history }) => {
      if (asked) findPlayer({ players }, asked.playerId);
      return { folder, lines: history.lines, players };
    });
  /** If it fails, the work that follows meets the damage and names it. */
  const mend = (): Promise<void> => store.mend().catch(() => undefined);
  const drills = new Drills(casino, review.api, ledger);
  // What a launch can do without loads when it is used, here and below.
  const course = async (): Promise<LessonCalls> =>
    (await import('./learning/lessons.ts')).createLessons(casino, coach.api);

  return {
    calls: {
      room: () => casino.welcome(FIRST_PLAYER),
      changeSettings: (input) => casino.changeSettings(input),
      changeCoaching: (input) => casino.changeCoaching(input),
      choosePeople: (input) => casino.choosePeople(input),
      dismissNotice: () => casino.dismissNotice(),
      addPlayer: (input) => casino.addPlayer(input),
      renamePlayer: (input) => casino.renamePlayer(input),
      changeBadge: (input) => casino.changeBadge(input),
      removePlayer: (input) => casino.removePlayer(input),
      rebuy: (input) => casino.rebuy(input),
      openTable: (input) => casino.openTable(input).then(preparing),
      takeSeats: (input) => casino.takeSeats(input).then(preparing),
      checkBet: (input) => casino.checkBet(input).then(() => null),
      deal: (input) => casino.deal(input).then(preparing),
      answer: (input) => casino.answer(input),
      startTournament: (input) => casino.startTournament(input).then(preparing),
      placeBet: (input) => casino.placeBet(input),
      nextRound: (input) => casino.nextRound(input),
      resign: (input) => casino.resign(input),
      leaveTournament: (input) => casino.leaveTournament(input),
      async tournamentReport() {
        const tournament = await casino.withProfile(lastTournament);
        return review.api.tournamentReport(await ledger(), tournament);
      },
      ladder: ({ playerId }) => casino.withProfile((profile) => viewLadder(profile, playerId)),
      enterEvent: (input) => casino.enterEvent(input).then(preparing),
      chooseLook: (input) => casino.chooseLook(input),
      hint: (input) => coach.api.hint(input),
      // Outside the casino's queue, so that the next deal need not wait for it.
      debrief: async () => debrief(await casino.withProfile((profile) => profile), coach.api),
      strategy: (input) => coach.api.strategy(input),
      lessons: async (input) => (await course()).lessons(input),
      lesson: async (input) => (await course()).lesson(input),
      passHand: async (input) => (await course()).passHand(input),
      examples: async (input) => (await course()).examples(input),
      ...createDaily(casino, folder, review.api),
      historyOverview: async (input) => review.api.historyOverview(await ledger(input), input),
      historyPage: async (input) => review.api.historyPage(await ledger(input), input),
      historyPlace: async (input) => review.api.historyPlace(await ledger(input), input),
      reviewRound: async (input) => review.api.reviewRound(await ledger(input), input),
      verifyRound: async (input) => review.api.verifyRound(await ledger(), input),
      verifyHistory: () => casino.exclusively(mend).then(() => review.api.verifyHistory(folder)),
      chart: (input) => review.api.chart(input),
      studyCell: (input) => review.api.studyCell(input),
      chartErrors: async (input) => review.api.chartErrors(await ledger(input), input),
      startDrill: (input) => drills.startDrill(input),
      answerDrill: (input) => drills.answerDrill(input),
      scores: async ({ playerId }) => (await casino.player(playerId)).scores ?? {},
      saveScore: (input) => saveScore(casino, input),
      tallyAnswer: (input) => tallyAnswer(casino, input),
      consult: (input) => review.api.consult(input),
    },
    async exportHistory(file) {
      const { exportHistory } = await import('./review/history-csv.ts');
      return exportHistory(folder, file);
    },
    async backUp(file) {
      return casino.exclusively(async () => {
        await mend();
        return backUp(folder, file);
      });
    },
    checkBackup,
    async restore(file) {
      await casino.exclusively(async () => {
        await mend();
        await store.takeOver(() => restore(folder, file));
        // The restore is committed, so the old room is gone even if putting it in place fails.
        await store.open().finally(() => onSignal({ type: 'room-changed' }));
      });
    },
    async close() {
      await casino.close();
      await coach.close();
      await review.close();
    },
  };
}
