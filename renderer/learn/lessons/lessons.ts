/** The chosen person's lessons, and the one that they have open. */
import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Game } from '#shared/game.ts';
import { isFinished, type LessonSummary } from '#shared/lessons.ts';
import type { Reply } from '#shared/refusal.ts';
import { bridge } from '#renderer/bridge.ts';
import { useNavigation } from '#renderer/shell/navigation.ts';
import { useReview } from '#renderer/history/review.ts';

export const useLessons = defineStore('lessons', () => {
  const review = useReview();

  const list = shallowRef<LessonSummary[]>([]);
  const problem = ref<string | null>(null);
  const openId = ref<string | null>(null);

  const playerId = computed(() => review.player?.id);
  const open = computed(() => list.value.find(({ id }) => id === openId.value));
  /** One that is begun, or else the first that is not. */
  const suggested = computed(() => {
    const left = list.value.filter((lesson) => !isFinished(lesson));
    return left.find(({ played }) => played > 0) ?? left[0];
  });

  async function receive(
    ask: (playerId: string) => Promise<Reply<LessonSummary[]>>,
  ): Promise<void> {
    const asked = playerId.value;
    const reply = asked === undefined ? null : await ask(asked);
    if (asked !== playerId.value) return;
    problem.value = reply?.ok === false ? reply.message : null;
    if (reply?.ok !== false) list.value = reply?.value ?? [];
  }

  const load = (): Promise<void> => receive((playerId) => bridge.lessons({ playerId }));

  function passHand(lessonId: string, hand: number): Promise<void> {
    return receive((playerId) => bridge.passHand({ playerId, lessonId, hand }));
  }

  function begin({ id, game }: LessonSummary): void {
    useNavigation().learn('lessons', game);
    openId.value = id;
  }

  /** At its first unfinished lesson. */
  function beginCourse(game: Game): void {
    const course = list.value.filter((lesson) => lesson.game === game);
    const lesson = course.find((each) => !isFinished(each)) ?? course[0];
    if (lesson) begin(lesson);
    else useNavigation().learn('lessons', game);
  }

  function reload(): void {
    openId.value = null;
    void load();
  }

  watch(playerId, reload, { immediate: true });
  bridge.onSignal(({ type }) => type === 'room-changed' && reload());

  return { list, problem, openId, open, suggested, passHand, begin, beginCourse };
});
