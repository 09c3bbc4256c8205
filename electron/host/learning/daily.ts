/**
 * The one scored try at each day's deal. An answer is saved before anything more is shown, and is
 * never changed. Days go by their dates alone, so a clock that jumps only picks another of them.
 */
import { puzzleOf } from '#engine/charts/chart.ts';
import { engineOf } from '#engine/games/registry.ts';
import type { Handlers } from '#shared/bridge.ts';
import { HANDS_A_DAY, localDate, scoreOf, type DayView } from '#shared/daily.ts';
import type { Puzzle } from '#shared/drills.ts';
import { sameAnswer } from '#shared/game.ts';
import { Refusal } from '#shared/refusal.ts';
import { FORMATS } from '#shared/tournament.ts';
import type { Casino } from '../room/casino.ts';
import type { StoredPlayer } from '../saves/profile.ts';
import { readAllMarks, readHands, readMarks, saveHands, saveMarks } from '../saves/progress.ts';
import type { DayHand, Mark } from '../saves/progress.ts';
import type { Promised } from '../threads/thread.ts';
import type { DayHands } from './day-hands.ts';

type DailyCalls = Pick<Handlers, 'calendar' | 'day' | 'answerDay'>;

/** No dollars are at stake, so a hand is shown in chips, or with no bets. */
function puzzleFor({ name, id: playerId }: StoredPlayer, hand: DayHand): Puzzle {
  const seats = hand.setup.seats.map((seat, at) => (at ? seat : { ...seat, name, playerId }));
  const engine = engineOf(hand.setup.game);
  const { stakes } = FORMATS[engine.rulebook.tournament];
  return puzzleOf(engine, { ...hand, setup: { ...hand.setup, seats, stakes } });
}

function viewDay(date: string, hands: DayHand[], marks: Mark[], player: StoredPlayer): DayView {
  const next = hands[marks.length];
  if (next) return { date, type: 'playing', hand: marks.length, puzzle: puzzleFor(player, next) };
  const reviewed = marks.map(({ choice, isRight }, index) => {
    const hand = hands[index] as DayHand;
    const { answer } = hand.hint.choices[choice] ?? hand.hint.best;
    return { puzzle: puzzleFor(player, hand), hint: hand.hint, isRight, answer };
  });
  return { date, type: 'over', hands: reviewed };
}

export function createDaily(
  casino: Casino,
  folder: string,
  dealer: Promised<DayHands>,
): DailyCalls {
  /** A try that is begun may be finished on any later day. */
  async function handsFor(date: string, marks: Mark[]): Promise<DayHand[]> {
    if (date !== localDate(new Date()) && marks.length === 0) {
      throw new Refusal(`The deal of ${date} is not today’s.`, 'stale');
    }
    return (await readHands(folder, date)) ?? dealer.handsOfDay(date);
  }

  return {
    async calendar({ playerId }) {
      await casino.player(playerId);
      const days = [...(await readAllMarks(folder, playerId))].map(([date, marks]) => {
        const score = marks.length < HANDS_A_DAY ? null : scoreOf(marks);
        return [date, { answered: marks.length, score }] as const;
      });
      return { today: localDate(new Date()), days: Object.fromEntries(days) };
    },

    async day({ playerId, date }) {
      const player = await casino.player(playerId);
      const marks = await readMarks(folder, playerId, date);
      return viewDay(date, await handsFor(date, marks), marks, player);
    },

    async answerDay({ playerId, date, hand, answer }) {
      const player = await casino.player(playerId);
      const hands = await handsFor(date, await readMarks(folder, playerId, date));
      return casino.asWriter(async () => {
        const marks = await readMarks(folder, playerId, date);
        const asked = hands[hand];
        if (!asked || hand !== marks.length) {
          throw new Refusal('That is not the hand to answer.', 'stale');
        }
        const { position } = puzzleFor(player, asked).question;
        const legal = engineOf(position.game).checkAnswer(position, answer);
        const choice = asked.hint.choices.findIndex((each) => sameAnswer(each.answer, legal));
        marks.push({ choice, isRight: asked.hint.choices[choice]?.grade === 'best' });
        // The hands first, so that no later solver or picker changes what the marks are of.
        if (!(await readHands(folder, date))) await saveHands(folder, date, hands);
        await saveMarks(folder, playerId, date, marks);
        return viewDay(date, hands, marks, player);
      });
    },
  };
}
