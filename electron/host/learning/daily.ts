/**
 * The one scored try at each day's deal. An answer is saved before anything more is shown, and is
 * never changed. Days go by their dates alone, so a clock that jumps only picks another of them.
 */
import { puzzleOf } from '#engine/charts/chart.ts';
import { engineOf } from '#engine/games/registry.ts';
import { HANDS_A_DAY, localDate, scoreOf, type Calendar, type Try } from '#shared/daily.ts';
import type { Puzzle } from '#shared/drills.ts';
import type { Given } from '#shared/exercises.ts';
import { sameAnswer } from '#shared/game.ts';
import { Refusal } from '#shared/refusal.ts';
import { FORMATS } from '#shared/tournament.ts';
import { msg } from '#shared/words/say.ts';
import type { Casino } from '../room/casino.ts';
import type { StoredPlayer } from '../saves/profile.ts';
import { readAllMarks, readDayMarks, readHands, readMarks } from '../saves/progress.ts';
import { saveHands, saveMarks, type DayHand, type Mark } from '../saves/progress.ts';
import { findPlayer } from '../saves/seats.ts';
import type { Promised } from '../threads/thread.ts';
import type { DayHands } from './day-hands.ts';
import type { Chosen, Exercise, Task } from './runner.ts';

/** No dollars are at stake, so a hand is shown in chips, or with no bets. */
function puzzleFor({ name, id: playerId }: StoredPlayer, hand: DayHand): Puzzle {
  const seats = hand.setup.seats.map((seat, at) => (at ? seat : { ...seat, name, playerId }));
  const engine = engineOf(hand.setup.game);
  const { stakes } = FORMATS[engine.rulebook.tournament];
  return puzzleOf(engine, { ...hand, setup: { ...hand.setup, seats, stakes } });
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
  { folder, casino, review }: { folder: string; casino: Casino; review: Promised<DayHands> },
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
    const hand = hands[index] as DayHand;
    const puzzle = puzzleFor(await casino.player(playerId), hand);
    const { position } = puzzle.question;
    const placeOf = (given: Given): number => {
      const legal = engineOf(position.game).checkAnswer(position, given);
      return hand.hint.choices.findIndex(({ answer }) => sameAnswer(answer, legal));
    };
    return {
      ask: () => puzzle,

      judge(given) {
        const isRight = hand.hint.choices[placeOf(given)]?.grade === 'best';
        return { verdict: isRight ? 'right' : 'wrong', feedback: null };
      },

      save: ({ verdict }, given) =>
        casino.asWriter(async (profile) => {
          findPlayer(profile, playerId);
          // A restore or another program may have changed them since.
          marks = await readMarks(folder, playerId, date);
          if (marks.length !== index) throw new Refusal(msg('learn.answered'), 'stale');
          checkDate();
          marks.push({ choice: placeOf(given), isRight: verdict === 'right' });
          // The hands first, so that no later solver or picker changes what the marks are of.
          if (!(await readHands(folder, date))) await saveHands(folder, date, hands);
          await saveMarks(folder, playerId, date, marks);
        }),
    };
  }

  return {
    length: hands.length,
    verdicts: marks.map(({ isRight }) => (isRight ? 'right' : 'wrong')),
    isSealed: true,
    deal,
    async finish() {
      const player = await casino.player(playerId);
      return marks.map(({ choice, isRight }, index) => {
        const hand = hands[index] as DayHand;
        const { answer } = hand.hint.choices[choice] ?? hand.hint.best;
        return { puzzle: puzzleFor(player, hand), hint: hand.hint, isRight, answer };
      });
    },
  };
}
