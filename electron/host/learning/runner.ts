/** Runs every exercise: it owns the turn, the repeats, the marks and the score. */
import type { Input } from '#shared/bridge.ts';
import type { Score } from '#shared/drills.ts';
import type { Attempt, ExerciseView, Given, Judgement, Kind, Kinds } from '#shared/exercises.ts';
import type { Verdict } from '#shared/exercises.ts';
import { Refusal, whyOf } from '#shared/refusal.ts';
import { msg } from '#shared/words/say.ts';

export type Chosen<K extends Kind> = Kinds[K]['choice'] & { playerId: string };

/** A `sequel` is asked next. It scores nothing, and a later sitting does not come back to it. */
export type Judged<K extends Kind = Kind> = Judgement<K> & { sequel?: Task<K> };

/** One question, once it is dealt. */
export interface Task<K extends Kind = Kind> {
  ask(): Kinds[K]['ask'];
  /** It changes nothing, and refuses what is no answer. */
  judge(given: Given): Judged<K> | Promise<Judged<K>>;
  /** Before anything more is shown. */
  save?(judgement: Judgement<K>, given: Given): Promise<void>;
}

export interface Exercise<K extends Kind = Kind> {
  length: number;
  /** Of the first questions, where an earlier sitting answered them. */
  verdicts?: Verdict[];
  /** A question that is missed comes back after this many others, at most this many times. */
  repeats?: { after: number; most: number };
  /** It goes on where an answer cannot be saved, and says why. */
  goesOnUnsaved?: boolean;
  /** Each is dealt only when its turn comes. */
  deal(index: number): Task<K> | Promise<Task<K>>;
  finish(score: Score): Kinds[K]['result'] | Promise<Kinds[K]['result']>;
}

/** A repeat has the very task that was missed. */
interface Due {
  index: number;
  misses: number;
  task?: Task;
  isSequel?: boolean;
}

/** It is never changed, so an answer that cannot be saved leaves it as it was. */
interface Run {
  choice: Chosen<Kind>;
  exercise: Exercise;
  /** The first is being asked. */
  due: Due[];
  verdicts: Verdict[];
  seconds: number;
}

/** It is empty while its run is being opened or answered. */
interface Slot {
  waiting?: { id: number; run: Run };
}

export class Runner {
  /** One of each kind is under way at most, so a drill can wait while a lesson is taken. */
  readonly #slots = new Map<Kind, Slot>();
  #turns = 0;

  constructor(private readonly open: (choice: Input<'startExercise'>) => Promise<Exercise>) {}

  async start(choice: Input<'startExercise'>): Promise<ExerciseView> {
    // Taken at once, so that one that is slow to open cannot oust one begun since.
    const slot: Slot = {};
    this.#slots.set(choice.kind, slot);
    const exercise = await this.open(choice);
    const { length, verdicts = [] } = exercise;
    const due = Array.from({ length }, (_, index) => ({ index, misses: 0 })).slice(verdicts.length);
    return this.#serve(slot, await dealNext({ choice, exercise, due, verdicts, seconds: 0 }));
  }

  async answer({ turn, answer, seconds }: Input<'answerExercise'>): Promise<Attempt> {
    const slot = [...this.#slots.values()].find(({ waiting }) => waiting?.id === turn);
    const waiting = slot?.waiting;
    const task = waiting?.run.due[0]?.task;
    if (!slot || !waiting || !task) throw new Refusal(msg('learn.answered'), 'stale');
    delete slot.waiting;
    try {
      const { sequel, ...judgement } = await task.judge(answer);
      const run = await dealNext(advance(waiting.run, judgement.verdict, seconds, sequel));
      const unsaved = await task.save?.(judgement, answer).catch((error: unknown) => {
        if (run.exercise.goesOnUnsaved) return whyOf(error);
        throw error;
      });
      const next = await this.#serve(slot, run);
      return { judgement, next, ...(unsaved && { unsaved }) };
    } catch (error) {
      slot.waiting = waiting;
      throw error;
    }
  }

  async #serve(slot: Slot, run: Run): Promise<ExerciseView> {
    const { choice, exercise, due, verdicts, seconds } = run;
    const { length } = exercise;
    const [asked] = due;
    const marks = verdicts.map((verdict) => (verdict === 'allowed' ? null : verdict === 'right'));
    if (!asked?.task) {
      const score = { right: marks.filter(Boolean).length, outOf: length, seconds };
      return { choice, length, marks, turn: null, result: await exercise.finish(score) };
    }
    const { task, misses, isSequel = false } = asked;
    const turn = { id: ++this.#turns, ask: task.ask(), isRepeat: misses > 0, isSequel };
    slot.waiting = { id: turn.id, run };
    return { choice, length, marks, turn, result: null };
  }
}

async function dealNext(run: Run): Promise<Run> {
  const [next, ...later] = run.due;
  if (!next || next.task) return run;
  return { ...run, due: [{ ...next, task: await run.exercise.deal(next.index) }, ...later] };
}

/** Only a question's first showing scores. */
function advance(run: Run, verdict: Verdict, seconds: number, sequel?: Task): Run {
  const [asked, ...due] = run.due as [Due, ...Due[]];
  const { after = 0, most = 0 } = run.exercise.repeats ?? {};
  if (verdict === 'wrong' && !asked.isSequel && asked.misses < most) {
    due.splice(after, 0, { ...asked, misses: asked.misses + 1 });
  }
  if (sequel) due.unshift({ index: asked.index, misses: 0, task: sequel, isSequel: true });
  if (asked.misses > 0 || asked.isSequel) return { ...run, due };
  return { ...run, due, verdicts: [...run.verdicts, verdict], seconds: run.seconds + seconds };
}
