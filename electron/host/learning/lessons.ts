/** Lessons touch no bankroll and leave no history. Only how far each person has got is saved. */
import type { Lesson, Teacher } from '#engine/lessons/lesson.ts';
import { playExamples, playLesson } from '#engine/lessons/play.ts';
import { engineOf } from '#engine/games/registry.ts';
import type { Handlers } from '#shared/bridge.ts';
import type { Game } from '#shared/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import type { LessonSummary } from '#shared/lessons.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Casino } from '../room/casino.ts';
import type { StoredPlayer } from '../saves/profile.ts';

export type LessonCalls = Pick<Handlers, 'lessons' | 'lesson' | 'passHand' | 'examples'>;

const LESSONS = GAMES.flatMap((game) =>
  engineOf(game).course.lessons.map((lesson) => ({ game, lesson })),
);

function findLesson(id: string): { game: Game; lesson: Lesson } {
  const found = LESSONS.find(({ lesson }) => lesson.id === id);
  if (!found) throw new Refusal('There is no such lesson.');
  return found;
}

function summarise({ lessons }: StoredPlayer): LessonSummary[] {
  return LESSONS.map(({ game, lesson: { id, title, about, hands } }) => ({
    id,
    game,
    title,
    about,
    hands: hands.length,
    played: Math.min(lessons?.[id] ?? 0, hands.length),
  }));
}

export function createLessons(casino: Casino, teacher: Teacher): LessonCalls {
  return {
    lessons: async ({ playerId }) => summarise(await casino.player(playerId)),

    async lesson({ playerId, lessonId }) {
      const { game, lesson } = findLesson(lessonId);
      const { name } = await casino.player(playerId);
      return playLesson(engineOf(game), lesson, { name, playerId }, teacher);
    },

    async passHand({ playerId, lessonId, hand }) {
      const { hands } = findLesson(lessonId).lesson;
      if (hand >= hands.length) throw new Refusal(`That lesson has only ${hands.length} hands.`);
      const player = await casino.noteProgress(playerId, (player) => {
        // Taking a lesson again never takes it away.
        const played = Math.max(player.lessons?.[lessonId] ?? 0, hand + 1);
        player.lessons = { ...player.lessons, [lessonId]: played };
      });
      return summarise(player);
    },

    examples: ({ game, rules }) => playExamples(engineOf(game), rules),
  };
}
