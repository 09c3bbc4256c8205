/**
 * The kill test's learner. In the folder given it answers drills and daily deals, passes lesson hands
 * and saves scores, and prints each once it is saved, under its name in `kill-facts.ts`.
 */
import { mock } from 'node:test';
import { pointsOf } from '#engine/cards/card.ts';
import { Chart, usualHouse } from '#engine/charts/chart.ts';
import { Coach } from '#engine/coach.ts';
import { hiLoOf } from '#engine/games/blackjack/solver/count.ts';
import { engineOf, ENGINES } from '#engine/games/registry.ts';
import type { Lesson } from '#engine/lessons/lesson.ts';
import { learningCalls } from '#host/learning/calls.ts';
import type { DayHands } from '#host/learning/day-hands.ts';
import { playLesson } from '#host/learning/lesson-hands.ts';
import { createStudy, type Study } from '#host/learning/study.ts';
import { GradedHistory } from '#host/review/graded-history.ts';
import { Casino } from '#host/room/casino.ts';
import { FolderStore } from '#host/saves/store.ts';
import { createRandom, freshSeed } from '#host/seeds.ts';
import { asyncCoach } from '#host/testing/coach.ts';
import type { Promised } from '#host/threads/thread.ts';
import type { Choice, Hint } from '#shared/advice.ts';
import type { Input } from '#shared/bridge.ts';
import { HANDS_A_DAY, localDate } from '#shared/daily.ts';
import { scoreKey, SOLVES_NEEDED, type Puzzle } from '#shared/drills.ts';
import type { Attempt, ExerciseView, Given, Kind, Turn } from '#shared/exercises.ts';
import type { Game } from '#shared/game.ts';
import type { Countdown } from '#shared/games/blackjack/counting.ts';
import type { Report } from './kill-checks.ts';

/** A week from deal to deal, so that new months' files are begun too. */
const WEEK = 7 * 86_400_000;
const FIRST_DAY = new Date(2027, 0, 1, 12).getTime();

const folder = process.argv[2] as string;
const casino = new Casino(new FolderStore(folder), asyncCoach);
const coach = new Coach(ENGINES);
const random = createRandom(freshSeed());
const house = usualHouse(coach.engineOf<Game>('goldduke'));

function report(line: Report): void {
  console.log(JSON.stringify(line));
}

function anyOf({ choices }: Hint): Choice {
  return choices[random.below(choices.length)] as Choice;
}

/** GoldDuke's alone, and dealt once: the time should go on saving, and not on solving. */
const chart = new Chart(house, coach);
const dealer = createRandom('hands');
const hands = Array.from({ length: HANDS_A_DAY })
  .flatMap(() => chart.puzzles(1, { name: '', playerId: null }, dealer))
  .map(({ position, ...hand }) => ({ ...hand, hint: coach.hint({ position, standard: 'chart' }) }));

/** What each hand of a drill practises, which its view does not say. */
const keys = new Map<Puzzle, string>();
const study = createStudy(coach, new GradedHistory(coach, () => undefined), random);
const dealHand: Study['dealHand'] = async (ledger, choice, planned, dealt) => {
  const puzzle = await study.dealHand(ledger, choice, planned, dealt);
  if ('key' in planned) keys.set(puzzle, planned.key);
  return puzzle;
};
const calls = learningCalls({
  ...{ folder, casino, coach: asyncCoach },
  // Its answers are only ever awaited, so they need not be promises.
  review: { ...study, dealHand, handsOfDay: () => hands } as unknown as Promised<DayHands & Study>,
  ledger: () =>
    casino.withProfile(({ players, history }) => ({ folder, lines: history.lines, players })),
});

async function start<K extends Kind>(
  choice: Input<'startExercise'> & { kind: K },
): Promise<ExerciseView<K>> {
  return (await calls.startExercise(choice)) as ExerciseView<K>;
}

async function send<K extends Kind>(
  { turn }: ExerciseView<K>,
  answer: Given,
  seconds = 2,
): Promise<Attempt<K>> {
  return (await calls.answerExercise({ turn: turn?.id as number, answer, seconds })) as Attempt<K>;
}

let drill: ExerciseView<'drill'> | undefined;

async function answerDrill(playerId: string): Promise<void> {
  if (!drill?.turn)
    drill = await start<'drill'>({ kind: 'drill', playerId, house, topic: 'chart' });
  const { puzzle } = (drill.turn as Turn<'drill'>).ask;
  const { answer } = anyOf(coach.hint({ position: puzzle.question.position, standard: 'chart' }));
  const practice = `streak ${playerId} ${keys.get(puzzle)}`;
  const score = `score ${playerId} ${scoreKey(house.game, 'chart')}`;
  report({ changing: [practice, score] });
  const { judgement, next } = await send(drill, answer);
  const { streak } = judgement.feedback;
  const isKept = keys.has(puzzle) && streak <= SOLVES_NEEDED;
  report({
    saved: {
      ...(isKept && { [practice]: streak }),
      ...(next.result?.isRecord && { [score]: next.result.score }),
    },
  });
  drill = next;
}

async function answerDay(playerId: string): Promise<void> {
  const { days } = await calls.calendar({ playerId });
  const answered = Object.values(days).reduce((sum, day) => sum + day.answered, 0);
  const hand = answered % HANDS_A_DAY;
  mock.timers.setTime(FIRST_DAY + Math.floor(answered / HANDS_A_DAY) * WEEK);
  const date = localDate(new Date());
  const { hint } = hands[hand] as (typeof hands)[number];
  const choice = anyOf(hint);
  await send(await start({ kind: 'day', playerId, date }), choice.answer);
  const mark = { choice: hint.choices.indexOf(choice), isRight: choice.grade === 'best' };
  const cards = hands.map((each) => each.cards);
  report({ saved: { [`mark ${playerId} ${date} ${hand}`]: mark, [`hands ${date}`]: cards } });
}

/** Each is a record. */
async function improveScore(playerId: string): Promise<void> {
  const [game, topic] = ['blackjack', 'countdown'] as const;
  const key = scoreKey(game, topic);
  const best = (await casino.player(playerId)).scores?.[key];
  const score = { right: 1, outOf: 1, seconds: (best?.seconds ?? 1000) - 1 };
  const quiz = await start({
    kind: 'quiz',
    playerId,
    house: usualHouse(engineOf<Game>(game)),
    topic,
  });
  const cards = (quiz.turn?.ask as Countdown).batches.flat();
  const count = cards.reduce((sum, { rank }) => sum + hiLoOf(pointsOf(rank)), 0);
  report({ changing: [`score ${playerId} ${key}`] });
  await send(quiz, [count], score.seconds);
  report({ saved: { [`score ${playerId} ${key}`]: score } });
}

/** False if there is none left to pass. */
async function passHand(playerId: string): Promise<boolean> {
  const next = (await calls.lessons({ playerId })).find(({ played, hands }) => played < hands);
  if (!next) return false;
  const engine = engineOf(next.game);
  const lesson = engine.course.lessons.find(({ id }) => id === next.id) as Lesson;
  const steps = await playLesson(engine, lesson, { name: '', playerId }, asyncCoach);
  let view = await start({ kind: 'lesson', playerId, lessonId: next.id });
  for (const { right } of steps.filter(({ step }) => step.hand === next.played)) {
    view = (await send(view, right)).next;
  }
  report({ saved: { [`lesson ${playerId} ${next.id} ${next.played}`]: true } });
  return true;
}

mock.timers.enable({ apis: ['Date'], now: FIRST_DAY });
await casino.claim();
let room = await casino.welcome('Noah');
// As the terminal does, and so that it cannot outlive the test.
process.stdin.on('end', () => process.exit()).resume();
for (;;) {
  const playerId = room.players.at(-1)?.id as string;
  await answerDrill(playerId);
  await answerDay(playerId);
  await improveScore(playerId);
  if (await passHand(playerId)) continue;
  room = await casino.send('addPlayer', {
    revision: room.revision,
    name: `Pupil ${room.players.length}`,
  });
  drill = undefined;
}
