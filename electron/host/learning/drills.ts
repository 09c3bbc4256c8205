/**
 * The exercises that are scored: drills of hands, a game's own quizzes, and its check at the table.
 * Scores are kept on the person's own record, so they go wherever that does.
 */
import { checkOffered } from '#engine/checks.ts';
import { engineOf } from '#engine/games/registry.ts';
import type { Posed } from '#engine/lessons/lesson.ts';
import { choiceOf } from '#shared/advice.ts';
import type { Counting, Standard } from '#shared/coaching.ts';
import { AT_THE_TABLE, SOLVES_NEEDED } from '#shared/drills.ts';
import type { DrillResult, Score } from '#shared/drills.ts';
import type { Position } from '#shared/game.ts';
import { houseRulesOf, scoreKeyFor } from '#shared/games/registry.ts';
import { Refusal } from '#shared/refusal.ts';
import { msg } from '#shared/words/say.ts';
import { measureOf, type Ledger } from '../review/ledger.ts';
import type { Casino } from '../room/casino.ts';
import { currentTable } from '../saves/profile.ts';
import { readPractice, saveMiss, savePractice } from '../saves/progress.ts';
import { createRandom } from '../seeds.ts';
import type { AsyncCoach } from '../threads/coach.ts';
import type { Promised } from '../threads/thread.ts';
import type { Planned } from './drill-plan.ts';
import { lastHandsDrill } from './last-hands.ts';
import type { Chosen, Exercise, Task } from './runner.ts';
import type { Study } from './study.ts';

/** The topics that look for more than the person's own standard may. */
const GOALS = new Map<string, Standard>([
  ['exceptions', 'perfect'],
  ['indices', 'count'],
]);

interface Surroundings {
  folder: string;
  casino: Casino;
  review: Promised<Study>;
  ledger: (asked: { playerId: string }) => Promise<Ledger>;
}

/** It holds up the casino only to read and save. */
export async function openDrill(
  { folder, casino, review, ledger }: Surroundings,
  choice: Chosen<'drill'>,
): Promise<Exercise<'drill'>> {
  const { playerId, topic } = choice;
  // A drill saves each answer, so it does not begin where it could not.
  const record = await casino.asWriter(() => readPractice(folder, playerId));
  const plan = await review.planDrill(await ledger(choice), choice, record);
  const streaks = new Map(plan.flatMap((each) => ('key' in each ? [[each.key, each.streak]] : [])));
  const dealt: Position[] = [];
  const { counting } = await casino.player(playerId);

  async function deal(index: number): Promise<Task<'drill'>> {
    const planned = plan[index] as Planned;
    const puzzle = await review.dealHand(await ledger(choice), choice, planned, dealt);
    const { position } = puzzle.question;
    dealt.push(position);
    const streak = (): number => ('key' in planned && streaks.get(planned.key)) || 0;
    return {
      ask() {
        if (planned.kind !== 'mistake') return { puzzle, past: null };
        const { line, round, times, cost, isCostly, isMoved = false } = planned.mistake;
        return { puzzle, past: { line, round, times, cost, isCostly, isMoved, streak: streak() } };
      },

      async judge(given) {
        const legal = engineOf(position.game).checkAnswer(position, given);
        const measure = measureOf(await ledger(choice), playerId);
        const goal = GOALS.get(topic);
        const own = await review.hint({ position, ...measure });
        const sought = goal ? await review.hint({ position, ...measure, standard: goal }) : own;
        const [isAllowed, isRight] = [own, sought].map((hint) => choiceOf(hint, legal).cost === 0);
        const verdict = isRight ? 'right' : isAllowed ? 'allowed' : 'wrong';
        const hint = verdict === 'allowed' ? own : sought;
        const place = engineOf(position.game).charting.placeOf(position);
        const feedback = { hint, choice: choiceOf(hint, legal), place };
        return { verdict, feedback: { ...feedback, streak: isRight ? streak() + 1 : 0 } };
      },

      async save({ feedback: { streak } }) {
        if (!('key' in planned)) return;
        const { key } = planned;
        if (streak <= SOLVES_NEEDED) {
          await casino.asWriter(({ history: { lines } }) =>
            savePractice(folder, { playerId, key, streak, lines }),
          );
        }
        streaks.set(key, streak);
      },
    };
  }

  return {
    length: plan.length,
    repeats: { after: 2, most: 2 },
    deal,
    finish: (score) => (plan.length > 0 ? keepBest(casino, choice, score, counting) : null),
  };
}

export async function openLastHands(
  { casino, coach }: { casino: Casino; coach: AsyncCoach },
  choice: Chosen<'quiz'>,
): Promise<Exercise<'quiz'>> {
  const { name, id: playerId, counting } = await casino.player(choice.playerId);
  return {
    ...lastHandsDrill(coach, choice.house, { name, playerId }, createRandom()),
    finish: (score) => keepBest(casino, choice, score, counting),
  };
}

export async function openQuiz(
  { casino }: { casino: Casino },
  choice: Chosen<'quiz'>,
): Promise<Exercise<'quiz'>> {
  const { game, rules } = choice.house;
  const quiz = new Map(Object.entries(engineOf(game).course.quizzes ?? {})).get(choice.topic);
  if (!quiz) throw new Refusal(msg('learn.noSuchDrill'));
  checkOffered(houseRulesOf(game), rules);
  const { counting } = await casino.player(choice.playerId);
  const random = createRandom();
  return {
    length: quiz.length,
    deal: () => taskOf(quiz.pose(rules, random, counting?.system)),
    finish: (score) => keepBest(casino, choice, score, counting),
  };
}

export async function openCheck(
  { folder, casino }: { folder: string; casino: Casino },
  { playerId, game }: Chosen<'check'>,
): Promise<Exercise<'check'>> {
  const [{ table }, { counting }] = [await casino.room(), await casino.player(playerId)];
  const system = counting?.system;
  const posed =
    table?.game === game && engineOf(game).course.check?.(table.seating.rules, table.carry, system);
  if (!posed) throw new Refusal(msg('learn.nothingToCheck'));
  const { lastRound, lastLine: line } =
    (await casino.withProfile((profile) => profile.tournament ?? currentTable(profile))) ?? {};
  const key = scoreKeyFor(game, AT_THE_TABLE, counting);
  return {
    length: 1,
    deal: () => ({
      ...taskOf(posed),
      async save({ verdict }, answer) {
        const [given] = answer as number[];
        if (verdict === 'right' || given === undefined || !lastRound || !line) return;
        const asked = { playerId, game, round: lastRound.round, line, ...(system && { system }) };
        const miss = { ...asked, time: new Date().toISOString(), given, right: posed.right };
        await casino.asWriter(() => saveMiss(folder, miss));
      },
    }),
    async finish({ right, outOf }) {
      const { scores } = await casino.noteProgress(playerId, (player) => {
        const before = player.scores?.[key] ?? { right: 0, outOf: 0, seconds: 0 };
        const tally = { ...before, right: before.right + right, outOf: before.outOf + outOf };
        player.scores = { ...player.scores, [key]: tally };
      });
      return scores?.[key] as Score;
    },
  };
}

function taskOf<K extends 'quiz' | 'check'>({ shown, solution, isRight, mark }: Posed): Task<K> {
  return {
    ask: () => shown,
    judge(given) {
      if (!Array.isArray(given)) throw new Refusal(msg('learn.numbersWanted'));
      const feedback = { ...solution, ...mark?.(given) };
      return { verdict: isRight(given) ? 'right' : 'wrong', feedback };
    },
  };
}

/** More right answers, then fewer wrong ones, then less time. None right is no one's best. */
function beats(score: Score, best: Score | null): boolean {
  if (score.right === 0 || !best) return score.right > 0;
  return (score.right - best.right || best.outOf - score.outOf || best.seconds - score.seconds) > 0;
}

async function keepBest(
  casino: Casino,
  { playerId, house, topic }: Chosen<'drill' | 'quiz'>,
  score: Score,
  counting: Counting | undefined,
): Promise<DrillResult> {
  const key = scoreKeyFor(house.game, topic, counting);
  let best: Score | null = null;
  await casino.noteProgress(playerId, (player) => {
    best = player.scores?.[key] ?? null;
    if (beats(score, best)) player.scores = { ...player.scores, [key]: score };
  });
  return { score, best, isRecord: beats(score, best) };
}
