/** The open lesson is saved, so that a launch finds it open, and in sight if it was. */
import { computed, watch } from 'vue';
import { usePlaying } from '#renderer/people/playing.ts';
import { useRoom } from '#renderer/room.ts';
import { useNavigation } from '#renderer/shell/navigation.ts';
import type { KeptLesson } from '#shared/lessons.ts';
import { useExercises } from '../exercises.ts';

export function keepLessonOpen(): void {
  const room = useRoom();
  const playing = usePlaying();
  const navigation = useNavigation();
  const run = useExercises().lesson;

  const open = computed((): KeptLesson | null => {
    if (!run.choice || run.upcoming?.turn === null) return null;
    const { playerId, lessonId } = run.choice;
    const isInSight = navigation.screen === 'learn' && navigation.tab === 'lessons';
    return { playerId, lessonId, isInSight };
  });
  watch(open, (lesson) => {
    if (JSON.stringify(lesson) !== JSON.stringify(room.view?.keptLesson)) {
      void room.send('keepLesson', { lesson });
    }
  });

  function reopen({ playerId, lessonId, isInSight }: KeptLesson): void {
    if (playing.player?.id !== playerId) return;
    void run.start(playerId, { lessonId });
    if (isInSight) navigation.learn('lessons');
  }
  watch(
    () => room.view,
    (view) => view?.keptLesson && reopen(view.keptLesson),
    { once: true },
  );
}
