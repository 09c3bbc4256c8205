/** Stands between an answer and the table, and gives hints. */
import { defineStore } from 'pinia';
import { computed, ref, shallowReactive, shallowRef, watch, type Ref } from 'vue';
import { isCostly, type Choice, type Hint } from '#shared/advice.ts';
import { DEFAULT_COACHING } from '#shared/coaching.ts';
import { sameAnswer, type Answer } from '#shared/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import type { Reply } from '#shared/refusal.ts';
import type { Question } from '#shared/round.ts';
import { isAdvised } from '#shared/tournament.ts';
import type { BetAdvice, MoveAdvice, WeighedMove } from '#shared/winning.ts';
import { say } from '#shared/words/say.ts';
import { bridge } from '#renderer/bridge.ts';
import { uiOf } from '#renderer/games/game.ts';
import { usePlayback } from '#renderer/table/playback.ts';
import { useRoom } from '#renderer/room.ts';

export const useCoach = defineStore('coach', () => {
  const room = useRoom();
  const playback = usePlayback();

  const advice = shallowRef<Hint | null>(null);
  /** Takes its place in a tournament for chips, where there is advice for bets too. */
  const raceAdvice = shallowRef<MoveAdvice | BetAdvice | null>(null);
  const hinting = ref(false);
  /** Whoever opens a hint's figures will want the next one's too. */
  const showsFigures = ref(false);
  /** The costly choice that a watching coach has stopped. */
  const stopped = shallowRef<Choice | WeighedMove | null>(null);
  const checking = ref(false);
  /** Why the last hint or answer was refused. */
  const problem = ref<string | null>(null);

  const drafts = shallowReactive(new Map<string, Answer | undefined>());
  const game = computed(() => playback.round?.game ?? GAMES[0]);
  const playerId = computed(() => {
    const turn = playback.felt?.frame.turn;
    return (typeof turn === 'number' && playback.felt?.setup.seats[turn]?.playerId) || '';
  });
  /** A tournament's table is not the game's cash table, nor the last tournament's. */
  const draftKey = computed(
    () => `${playback.room?.tournament?.id ?? game.value}/${playerId.value}`,
  );
  /** The answer of several presses that is being put together. Each person's begins as their last. */
  const draft = computed({
    get: () =>
      drafts.get(draftKey.value) ??
      playback.room?.table?.drafts[playerId.value] ??
      uiOf(game.value).drafts?.table,
    set: (answer) => drafts.set(draftKey.value, answer),
  });

  const isRace = computed(() => !!playback.room?.tournament && isAdvised(playback.room.tournament));
  /** The seat whose bet the coach could advise. */
  const bettor = computed(() => {
    const { table, tournament } = playback.room ?? {};
    return isRace.value && playback.betweenRounds
      ? table?.seats[tournament?.bettor ?? -1]
      : undefined;
  });

  /** Whose turn it is, or else the first at the table who has a coach. */
  const person = computed(() => {
    const players = room.view?.players ?? [];
    const seated = (playback.room?.table?.seats ?? []).flatMap(
      (seat) => players.find(({ id }) => id === seat.playerId) ?? [],
    );
    const acting = players.find(({ id }) => id === (bettor.value?.playerId ?? playerId.value));
    return acting ?? seated.find(({ coach }) => coach !== 'off') ?? seated[0];
  });
  const mode = computed(() =>
    playback.room?.tournament?.hints === false ? 'off' : (person.value?.coach ?? 'off'),
  );
  const standard = computed(() => (person.value ?? DEFAULT_COACHING).standard);
  /** A round keeps the count that it was dealt with, so a change waits for the next. */
  const counting = computed(() => {
    const { round } = playback;
    if (!round?.question) return person.value?.counting;
    return round.setup.seats.find((seat) => seat.playerId === person.value?.id)?.counting;
  });
  /** Stays the same while the question does, though each view brings a new object. */
  const moment = computed(() => {
    const { id, round, order, bettor: seat } = playback.room?.tournament ?? {};
    if (bettor.value) return JSON.stringify([id, round, order, seat]);
    return playback.question && `${playback.round?.seedHash}/${playback.shown}`;
  });

  function reset(): void {
    advice.value = raceAdvice.value = stopped.value = problem.value = null;
    hinting.value = false;
  }
  watch([moment, mode, standard], reset, { flush: 'sync' });
  watch(draft, () => (problem.value = null));

  async function take<Value>(asking: Promise<Reply<Value>>, into: Ref<unknown>): Promise<boolean> {
    const asked = moment.value;
    const reply = await asking;
    if (asked !== moment.value) return false;
    if (reply.ok) into.value = reply.value;
    else [problem.value, hinting.value] = [say(reply.why), false];
    return true;
  }

  /** False if the table has moved on meanwhile. */
  async function consult({ position }: Question): Promise<boolean> {
    if (advice.value || raceAdvice.value) return true;
    if (isRace.value) return take(bridge.adviseMove(), raceAdvice);
    return take(
      bridge.hint({ position, standard: standard.value, counting: counting.value }),
      advice,
    );
  }

  /** A legal `bet` that is being thought of is weighed beside the best. */
  async function toggleHint(bet?: number): Promise<void> {
    hinting.value = !hinting.value;
    if (!hinting.value) return;
    if (bettor.value) await take(bridge.adviseBet({ bet }), raceAdvice);
    else if (playback.question) await consult(playback.question);
  }

  async function play(answer: Answer): Promise<void> {
    stopped.value = null;
    if (!playback.question) return;
    problem.value = (await room.send('answer', { seat: playback.question.seat, answer })).problem;
  }

  async function propose(answer: Answer): Promise<void> {
    if (!playback.question || checking.value) return;
    if (mode.value === 'watching') {
      checking.value = true;
      const current = await consult(playback.question);
      checking.value = false;
      if (!current) return;
      const { choices = [] } = advice.value ?? (raceAdvice.value as MoveAdvice | null) ?? {};
      const choice = choices.find((each) => sameAnswer(each.answer, answer));
      if (choice && isCostly(choice.grade)) {
        [stopped.value, hinting.value] = [choice, false];
        return;
      }
    }
    await play(answer);
  }

  function rethink(): void {
    stopped.value = null;
  }

  function showMe(): void {
    [stopped.value, hinting.value] = [null, true];
  }

  return {
    person,
    mode,
    counting,
    moment,
    draft,
    advice,
    raceAdvice,
    bettor,
    hinting,
    showsFigures,
    stopped,
    checking,
    problem,
    toggleHint,
    propose,
    play,
    rethink,
    showMe,
  };
});
