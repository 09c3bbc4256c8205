import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import type { Game } from '#shared/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import type { Dialog, Screen } from '#shared/signals.ts';
import { usePlayback } from '#renderer/table/playback.ts';
import { useRoom } from '#renderer/room.ts';
import { useSeating } from '#renderer/lobby/seating.ts';

export type LearnTab = 'lessons' | 'charts' | 'drills' | 'position' | 'planner';

export interface Replay {
  playerId: string;
  /** Of the history. */
  line: number;
  /** Where closing it leads. */
  from: Screen;
}

export const useNavigation = defineStore('navigation', () => {
  const room = useRoom();
  const playback = usePlayback();

  const screen = ref<Screen>('lobby');
  const dialog = ref<Dialog | null>(null);
  /** The game that the rules and seating dialogs open on. */
  const game = ref<Game>(GAMES[0]);
  const tab = ref<LearnTab>('lessons');
  /** The game that Learn shows, which begins as the table's. */
  const studied = ref<Game>(GAMES[0]);
  /** The round that History shows in place of its list. */
  const replay = shallowRef<Replay | null>(null);
  /** Set by a dialog that holds edits, so that the menu asks before it leads elsewhere. */
  const mayLeave = shallowRef<(() => Promise<boolean>) | null>(null);

  function show(next: Screen): void {
    // Other screens know how the round ends, so its cards land first.
    if (next !== 'table') playback.finish();
    if (next === 'table') useSeating().forgetChoices();
    if (next === 'learn' && screen.value !== next)
      studied.value = room.view?.table?.game ?? studied.value;
    screen.value = next === 'table' && !room.view?.table ? 'lobby' : next;
    dialog.value = null;
    replay.value = null;
  }

  function review(playerId: string, line: number): void {
    const from = replay.value?.from ?? screen.value;
    show('history');
    replay.value = { playerId, line, from };
  }

  function closeReplay(): void {
    // Not by `show`, since what was left behind is to be found as it was.
    screen.value = replay.value?.from ?? screen.value;
    replay.value = null;
  }

  function learn(next: LearnTab, about?: Game): void {
    show('learn');
    tab.value = next;
    studied.value = about ?? studied.value;
  }

  function open(next: Dialog, about?: Game): void {
    if (next === 'seating') playback.finish();
    game.value = about ?? room.view?.table?.game ?? GAMES[0];
    dialog.value = next;
  }

  function close(): void {
    dialog.value = null;
  }

  return {
    screen,
    dialog,
    game,
    tab,
    studied,
    replay,
    mayLeave,
    show,
    review,
    closeReplay,
    learn,
    open,
    close,
  };
});
