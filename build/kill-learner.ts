/**
 * The kill test's learner. In the folder given it answers drills and daily deals, passes lesson hands
 * and saves scores, and prints each once it is saved, under its name in `kill-facts.ts`.
 */
import { mock } from 'node:test';
import { Chart, usualHouse } from '#engine/charts/chart.ts';
import { Coach } from '#engine/coach.ts';
import { ENGINES } from '#engine/games/registry.ts';
import { createDaily } from '#host/learning/daily.ts';
import { Drills } from '#host/learning/drills.ts';
import { createLessons } from '#host/learning/lessons.ts';
import { saveScore } from '#host/learning/scores.ts';
import { createTutor, type Tutor } from '#host/learning/tutor.ts';
import { GradedHistory } from '#host/review/graded-history.ts';
import { Casino } from '#host/room/casino.ts';
import { FolderStore } from '#host/saves/store.ts';
import { createRandom, freshSeed } from '#host/seeds.ts';
import { advisor } from '#host/testing/advisor.ts';
import type { Promised } from '#host/threads/thread.ts';
import type { Choice, Hint } from '#shared/advice.ts';
import { HANDS_A_DAY, localDate } from '#shared/daily.ts';
import { scoreKey, SOLVES_NEEDED, type DrillView, type Puzzle } from '#shared/drills.ts';
import type { Game } from '#shared/game.ts';
import type { Report } from './kill-checks.ts';

/** A week from deal to deal, so that new months' files are begun too. */
const WEEK = 7 * 86_400_000;
const FIRST_DAY = new Date(2027, 0, 1, 12).getTime();

const folder = process.argv[2] as string;
const casino = new Casino(new FolderStore(folder), advisor);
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
const daily = createDaily(casino, folder, { handsOfDay: () => Promise.resolve(hands) });
const lessons = createLessons(casino, advisor);

/** What each hand of a drill practises, which its view does not say. */
const keys = new Map<Puzzle, string>();
const tutor = createTutor(coach, new GradedHistory(coach, () => undefined), random);
const dealHand: Tutor['dealHand'] = async (ledger, choice, exercise, dealt) => {
  const puzzle = await tutor.dealHand(ledger, choice, exercise, dealt);
  if ('key' in exercise) keys.set(puzzle, exercise.key);
  return puzzle;
};
// Its answers are only ever awaited, so they need not be promises.
const drills = new Drills(casino, { ...tutor, dealHand } as unknown as Promised<Tutor>, () =>
  casino.withProfile(({ players, history }) => ({ folder, lines: history.lines, players })),
);
let drill: DrillView | undefined;

async function answerDrill(playerId: string): Promise<void> {
  if (!drill?.hand) drill = await drills.startDrill({ playerId, house, topic: 'chart' });
  const { turn, puzzle } = drill.hand as NonNullable<DrillView['hand']>;
  const { answer } = anyOf(coach.hint({ position: puzzle.question.position, standard: 'chart' }));
  const practice = `streak ${playerId} ${keys.get(puzzle)}`;
  const score = `score ${playerId} ${scoreKey(house.game, 'chart')}`;
  report({ changing: [practice, score] });
  const { streak, next } = await drills.answerDrill({ turn, answer, seconds: 2 });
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
  const { days } = await daily.calendar({ playerId });
  const answered = Object.values(days).reduce((sum, day) => sum + day.answered, 0);
  const hand = answered % HANDS_A_DAY;
  mock.timers.setTime(FIRST_DAY + Math.floor(answered / HANDS_A_DAY) * WEEK);
  const date = localDate(new Date());
  const { hint } = hands[hand] as (typeof hands)[number];
  const choice = anyOf(hint);
  await daily.answerDay({ playerId, date, hand, answer: choice.answer });
  const mark = { choice: hint.choices.indexOf(choice), isRight: choice.grade === 'best' };
  const cards = hands.map((each) => each.cards);
  report({ saved: { [`mark ${playerId} ${date} ${hand}`]: mark, [`hands ${date}`]: cards } });
}

/** Each is a record. */
async function improveScore(playerId: string): Promise<void> {
  const [game, topic] = ['blackjack', 'true-count'] as const;
  const key = scoreKey(game, topic);
  const best = (await casino.player(playerId)).scores?.[key];
  const score = { right: 10, outOf: 10, seconds: (best?.seconds ?? 1000) - 1 };
  report({ changing: [`score ${playerId} ${key}`] });
  await saveScore(casino, { playerId, game, topic, score });
  report({ saved: { [`score ${playerId} ${key}`]: score } });
}

/** False if there is none left to pass. */
async function passHand(playerId: string): Promise<boolean> {
  const next = (await lessons.lessons({ playerId })).find(({ played, hands }) => played < hands);
  if (!next) return false;
  await lessons.passHand({ playerId, lessonId: next.id, hand: next.played });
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
