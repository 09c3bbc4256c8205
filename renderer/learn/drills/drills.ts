/** The drill that is open. It waits here while its player looks at a round or a chart. */
import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { House } from '#shared/chart.ts';
import type { Attempt, DrillChoice, DrillView } from '#shared/drills.ts';
import type { Answer, Game } from '#shared/game.ts';
import { bridge } from '#renderer/bridge.ts';
import { useNavigation } from '#renderer/shell/navigation.ts';
import { useReview } from '#renderer/history/review.ts';
import { rulesInForce, useRoom } from '#renderer/room.ts';

/** As at the game's table, from this person's seat if they have one. */
export function houseInForce(game: Game, playerId?: string): House {
  const { view, rulebook } = useRoom();
  const { seats, roles } = rulebook.games[game];
  const seated = view?.usualSeatings?.[game].seats ?? [];
  const isOwn = (seat: object): number => Number('playerId' in seat && seat.playerId === playerId);
  const ordered = seated.toSorted((first, second) => isOwn(second) - isOwn(first));
  return {
    game,
    rules: { ...rulesInForce(game) },
    roles: Array.from({ length: seats.lowest }, (_, seat) => ordered[seat]?.role ?? roles[0]),
  };
}

export const useDrills = defineStore('drills', () => {
  const review = useReview();

  const choice = shallowRef<DrillChoice | null>(null);
  const view = shallowRef<DrillView | null>(null);
  /** Of the hand in sight, once it is answered. */
  const attempt = shallowRef<Attempt | null>(null);
  const problem = ref<string | null>(null);
  const pending = ref(false);
  let shownAt = 0;

  /** Which answers won no point, but met the person's standard. */
  const allowed = ref<number[]>([]);
  /** Those are null, since they are no mistakes. */
  const marks = computed(() => {
    const scored = (attempt.value?.next ?? view.value)?.marks ?? [];
    return scored.map((isRight, index) => (allowed.value.includes(index) ? null : isRight));
  });

  function show(next: DrillView | null): void {
    [view.value, attempt.value, problem.value, pending.value] = [next, null, null, false];
    shownAt = performance.now();
  }

  /** A drill that its own page runs needs nothing more. */
  function open(chosen: DrillChoice | null): void {
    [choice.value, allowed.value] = [chosen, []];
    show(null);
  }

  async function start(chosen: DrillChoice): Promise<void> {
    if (!review.player) return;
    const own = { ...chosen };
    open(own);
    useNavigation().learn('drills', own.house.game);
    const reply = await bridge.startDrill({ ...own, playerId: review.player.id });
    if (choice.value !== own) return;
    if (reply.ok) show(reply.value);
    else problem.value = reply.message;
  }

  async function answer(answer: Answer): Promise<void> {
    const hand = view.value?.hand;
    if (!hand || pending.value) return;
    pending.value = true;
    const seconds = (performance.now() - shownAt) / 1000;
    const reply = await bridge.answerDrill({ turn: hand.turn, answer, seconds });
    if (view.value?.hand !== hand) return;
    pending.value = false;
    [attempt.value, problem.value] = reply.ok ? [reply.value, null] : [null, reply.message];
    if (attempt.value?.verdict === 'allowed' && !hand.isRepeat) {
      allowed.value.push(attempt.value.next.marks.length - 1);
    }
  }

  const next = (): void => show(attempt.value?.next ?? view.value);
  const leave = (): void => open(null);

  watch(() => review.player?.id, leave);
  bridge.onSignal(({ type }) => type === 'room-changed' && leave());

  return { choice, view, attempt, marks, problem, pending, open, start, answer, next, leave };
});
