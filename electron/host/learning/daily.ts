/**
 * The one scored try at each day's deal. An answer is saved before anything more is shown, and is
 * never changed. Days go by their dates alone, so a clock that jumps only picks another of them.
 */
import { puzzleOf } from '#engine/charts/chart.ts';
import { engineOf } from '#engine/games/registry.ts';
import { HANDS_A_DAY, localDate, scoreOf, type Calendar, type Try } from '#shared/daily.ts';
import type { ReviewedHand } from '#shared/daily.ts';
import type { Puzzle } from '#shared/drills.ts';
import type { Given } from '#shared/exercises.ts';
import { sameAnswer, type Answer } from '#shared/game.ts';
import { Refusal } from '#shared/refusal.ts';
import { FORMATS } from '#shared/tournament.ts';
import { msg } from '#shared/words/say.ts';
import type { Casino } from '../room/casino.ts';
import type { StoredPlayer } from '../saves/profile.ts';
import { readAllMarks, readDayMarks, readHands, readMarks } from '../saves/progress.ts';
import { saveHands, saveMarks, type DayHand, type Mark } from '../saves/progress.ts';
import { findPlayer } from '../saves/seats.ts';
import type { AsyncCoach } from '../threads/coach.ts';
import type { Promised } from '../threads/thread.ts';
import type { DayHands } from './day-hands.ts';
import { answersIn, playOn, seededPlay, type Play } from './play-on.ts';
import type { Chosen, Exercise, Judged, Task } from './runner.ts';

interface Surroundings {
  folder: string;
  casino: Casino;
  coach: AsyncCoach;
  review: Promised<DayHands>;
}

/** No dollars are at stake, so a hand is shown in chips, or with no bets. */
function dealtTo({ name, id: playerId }: StoredPlayer, hand: DayHand): DayHand {
  const seats = hand.setup.seats.map((seat, at) => (at ? seat : { ...seat, name, playerId }));
  const { stakes } = FORMATS[engineOf(hand.setup.game).rulebook.tournament];
  return { ...hand, setup: { ...hand.setup, seats, stakes } };
}

const puzzleIn = (hand: DayHand): Puzzle => puzzleOf(engineOf(hand.setup.game), hand);

function reviewOf(hand: DayHand, { choice, isRight }: Mark): ReviewedHand {
  const { answer } = hand.hint.choices[choice] ?? hand.hint.best;
  return { puzzle: puzzleIn(hand), hint: hand.hint, isRight, answer };
}

/** The rest of a marked hand is the person's to play, and changes no mark. */
async function playOut(
  marked: ReviewedHand,
  play: Play,
  answers: Answer[],
  coach: AsyncCoach,
): Promise<Judged<'day'>> {
  const played = await playOn(play, answers, coach);
  const round = played.progress;
  const sequel: Task<'day'> = {
    ask: () => round as Puzzle,
    judge: (given) => playOut(marked, play, [...answersIn(played), given as Answer], coach),
  };
  const verdict = marked.isRight ? 'right' : 'wrong';
  return { verdict, feedback: { ...marked, round }, ...(round.question && { sequel }) };
}

function triesIn(marksByKey: Map<string, Mark[]>): Record<string, Try> {
  const tries = [...marksByKey].map(([key, marks]) => {
    const score = marks.length < HANDS_A_DAY ? null : scoreOf(marks);
    return [key, { answered: marks.length, score }] as const;
  });
  return Object.fromEntries(tries);
}

export async function calendarOf(folder: string, { id }: StoredPlayer): Promise<Calendar> {
  return { today: localDate(new Date()), days: triesIn(await readAllMarks(folder, id)) };
}

export async function triesAt(folder: string, date: string): Promise<Record<string, Try>> {
  return triesIn(await readDayMarks(folder, date));
}

export async function openDay(
  { folder, casino, coach, review }: Surroundings,
  { playerId, date }: Chosen<'day'>,
): Promise<Exercise<'day'>> {
  await casino.player(playerId);
  let marks = await readMarks(folder, playerId, date);

  /** A try that is begun may be finished on any later day. */
  function checkDate(): void {
    if (date === localDate(new Date()) || marks.length > 0) return;
    throw new Refusal(msg('today.notToday', { date }), 'stale');
  }
  checkDate();
  const hands = (await readHands(folder, date)) ?? (await review.handsOfDay(date));

  async function deal(index: number): Promise<Task<'day'>> {
    const hand = dealtTo(await casino.player(playerId), hands[index] as DayHand);
    const puzzle = puzzleIn(hand);
    const { position } = puzzle.question;
    const markOf = (given: Given): Mark => {
      const legal = engineOf(position.game).checkAnswer(position, given);
      const choice = hand.hint.choices.findIndex(({ answer }) => sameAnswer(answer, legal));
      return { choice, isRight: hand.hint.choices[choice]?.grade === 'best' };
    };
    return {
      ask: () => puzzle,

      judge(given) {
        const marked = reviewOf(hand, markOf(given));
        const play = seededPlay(hand, `today's cards ${date} ${index}`);
        return playOut(marked, play, [...hand.answers, marked.answer], coach);
      },

      save: (_, given) =>
        casino.asWriter(async (profile) => {
          findPlayer(profile, playerId);
          // A restore or another program may have changed them since.
          marks = await readMarks(folder, playerId, date);
          if (marks.length !== index) throw new Refusal(msg('learn.answered'), 'stale');
          checkDate();
          marks.push(markOf(given));
          // The hands first, so that no later solver or picker changes what the marks are of.
          if (!(await readHands(folder, date))) await saveHands(folder, date, hands);
          await saveMarks(folder, playerId, date, marks);
        }),
    };
  }

  return {
    length: hands.length,
    verdicts: marks.map(({ isRight }) => (isRight ? 'right' : 'wrong')),
    deal,
    async finish() {
      const player = await casino.player(playerId);
      return marks.map((mark, index) => reviewOf(dealtTo(player, hands[index] as DayHand), mark));
    },
  };
}
