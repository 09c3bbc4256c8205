/** Lessons touch no bankroll and leave no history. Only how far each person has got is saved. */
import { isDeepStrictEqual } from 'node:util';
import { engineOf } from '#engine/games/registry.ts';
import { GAMES } from '#shared/games/registry.ts';
import type { LessonSummary } from '#shared/lessons.ts';
import { Refusal } from '#shared/refusal.ts';
import { msg } from '#shared/words/say.ts';
import type { Casino } from '../room/casino.ts';
import type { StoredPlayer } from '../saves/profile.ts';
import type { AsyncCoach } from '../threads/coach.ts';
import { playLesson, type PlayedStep } from './lesson-hands.ts';
import type { Chosen, Exercise } from './runner.ts';

const LESSONS = GAMES.flatMap((game) =>
  engineOf(game).course.lessons.map((lesson) => ({ game, lesson })),
);

export function lessonsOf({ lessons }: StoredPlayer): LessonSummary[] {
  return LESSONS.map(({ game, lesson: { id, title, about, hands, drill } }) => ({
    id,
    game,
    title,
    about,
    drill,
    hands: hands.length,
    played: Math.min(lessons?.[id] ?? 0, hands.length),
  }));
}

/** From the hand where it was left, or from its first once it is finished. */
export async function openLesson(
  { casino, coach }: { casino: Casino; coach: AsyncCoach },
  { playerId, lessonId }: Chosen<'lesson'>,
): Promise<Exercise<'lesson'>> {
  const found = LESSONS.find(({ lesson }) => lesson.id === lessonId);
  if (!found) throw new Refusal(msg('learn.noSuchLesson'));
  const { name, lessons } = await casino.player(playerId);
  const played = lessons?.[lessonId] ?? 0;
  const first = played < found.lesson.hands.length ? played : 0;
  const all = await playLesson(engineOf(found.game), found.lesson, { name, playerId }, coach);
  const steps = all.filter(({ step }) => step.hand >= first);

  return {
    length: steps.length,
    repeats: { after: 0, most: Infinity },
    goesOnUnsaved: true,
    deal(index) {
      const { step, right, correction } = steps[index] as PlayedStep;
      return {
        ask: () => step,
        judge: (given) =>
          isDeepStrictEqual(given, right)
            ? { verdict: 'right', feedback: null }
            : { verdict: 'wrong', feedback: correction },
        async save({ verdict }) {
          if (!step.endsHand || verdict !== 'right') return;
          await casino.noteProgress(playerId, (player) => {
            // Taking a lesson again never takes it away.
            const played = Math.max(player.lessons?.[lessonId] ?? 0, step.hand + 1);
            player.lessons = { ...player.lessons, [lessonId]: played };
          });
        },
      };
    },
    finish: () => null,
  };
}
