/** The exercises under way, one of each kind. Each waits here while its player looks elsewhere. */
import { defineStore } from 'pinia';
import { shallowReactive, watch } from 'vue';
import { bridge } from '#renderer/bridge.ts';
import { usePlaying } from '#renderer/people/playing.ts';
import type { Input } from '#shared/bridge.ts';
import type { Attempt, ExerciseView, Given, Judgement, Kind, Kinds } from '#shared/exercises.ts';
import { say } from '#shared/words/say.ts';

interface State<K extends Kind> {
  /** What was last asked for. Until it has come, `view` is still the one before. */
  choice: (Kinds[K]['choice'] & { playerId: string }) | null;
  view: ExerciseView<K> | null;
  /** The last answer, and what was said of it. */
  given: Given;
  judgement: Judgement<K> | null;
  /** What `next` will show, once the question in sight is answered. */
  upcoming: ExerciseView<K> | null;
  problem: string | null;
  /** The problem is that the host has moved on. */
  isStale: boolean;
  pending: boolean;
}

export interface Run<K extends Kind> extends Readonly<State<K>> {
  start: (playerId: string, choice: Kinds[K]['choice']) => Promise<void>;
  again: () => void;
  /** The question stays in sight unless it is to `goOn`, or has a sequel. Its time is measured unless given. */
  answer: (given: Given, options?: { goOn?: boolean; seconds?: number }) => Promise<void>;
  next: () => void;
  leave: () => void;
}

const UNANSWERED = { given: null, judgement: null, upcoming: null };
const AT_EASE = { problem: null, isStale: false, pending: false };

function createRun<K extends Kind>(kind: K): Run<K> {
  const run = shallowReactive<Run<K>>({
    ...{ choice: null, view: null, ...UNANSWERED, ...AT_EASE },
    ...{ start, again, answer, next, leave },
  });
  const set = (changes: Partial<State<K>>): void => void Object.assign(run, changes);
  let shownAt = 0;

  function show(view: ExerciseView<K> | null): void {
    set({ view, ...UNANSWERED, ...AT_EASE });
    shownAt = performance.now();
  }

  async function start(playerId: string, chosen: Kinds[K]['choice']): Promise<void> {
    const choice = { ...chosen, playerId };
    set({ choice, ...AT_EASE, pending: true });
    const reply = await bridge.startExercise({ ...choice, kind } as Input<'startExercise'>);
    if (run.choice !== choice) return;
    show(reply.ok ? (reply.value as ExerciseView<K>) : null);
    if (!reply.ok) set({ problem: reply.message });
  }

  function again(): void {
    if (run.choice) void start(run.choice.playerId, run.choice);
  }

  async function answer(
    given: Given,
    { goOn = false, seconds = (performance.now() - shownAt) / 1000 } = {},
  ): Promise<void> {
    const { choice, view } = run;
    if (!view?.turn || run.pending || run.upcoming) return;
    set({ pending: true });
    const reply = await bridge.answerExercise({ turn: view.turn.id, answer: given, seconds });
    if (run.choice !== choice) return;
    set(AT_EASE);
    if (!reply.ok) return set({ problem: reply.message, isStale: reply.code === 'stale' });
    const { judgement, next, unsaved } = reply.value as Attempt<K>;
    if (goOn || next.turn?.isSequel) show(next);
    else set({ upcoming: next });
    set({ given, judgement, problem: unsaved ? say(unsaved) : null });
  }

  function next(): void {
    if (run.upcoming) show(run.upcoming);
  }

  function leave(): void {
    set({ choice: null });
    show(null);
  }

  return run;
}

export const useExercises = defineStore('exercises', () => {
  const playing = usePlaying();
  const [lesson, drill, quiz] = [createRun('lesson'), createRun('drill'), createRun('quiz')];

  // The other two are begun afresh by the screens that show them.
  function leaveAllBut(playerId?: string): void {
    for (const run of [lesson, drill, quiz]) if (run.choice?.playerId !== playerId) run.leave();
  }
  watch(() => playing.player?.id, leaveAllBut);
  bridge.onSignal(({ type }) => type === 'room-changed' && leaveAllBut());

  return { lesson, drill, quiz, day: createRun('day'), check: createRun('check') };
});
