/**
 * The one scored try at each day's deal. An answer is saved before anything more is shown, and is
 * never changed. Days go by their dates alone, so a clock that jumps only picks another of them.
 */
import { engineOf } from '#engine/registry.ts';
import type { Handlers } from '#shared/bridge.ts';
import { HANDS_A_DAY, localDate, scoreOf, type DayHand, type DayView } from '#shared/daily.ts';
import { sameAnswer } from '#shared/game.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Casino } from '../room/casino.ts';
import type { StoredPlayer } from '../saves/profile.ts';
import { addMark, marksOf } from '../saves/progress.ts';
import type { Promised } from '../threads/thread.ts';
import type { DayHands } from './day-hands.ts';

type DailyCalls = Pick<Handlers, 'calendar' | 'day' | 'answerDay'>;

function viewDay(date: string, hands: DayHand[], player: StoredPlayer): DayView {
  const marks = marksOf(player, date);
  const next = hands[marks.length];
  if (next) return { date, type: 'playing', hand: marks.length, puzzle: next.puzzle };
  const reviewed = marks.map(({ choice, isRight }, index) => {
    const hand = hands[index] as DayHand;
    return { ...hand, isRight, answer: (hand.hint.choices[choice] ?? hand.hint.best).answer };
  });
  return { date, type: 'over', hands: reviewed };
}

export function createDaily(casino: Casino, dealer: Promised<DayHands>): DailyCalls {
  /** A try that is begun may be finished on any later day. */
  function handsFor(player: StoredPlayer, date: string): Promise<DayHand[]> {
    if (date !== localDate(new Date()) && marksOf(player, date).length === 0) {
      throw new Refusal(`The deal of ${date} is not today’s.`, 'stale');
    }
    return dealer.handsOfDay(date, { name: player.name, playerId: player.id });
  }

  return {
    async calendar({ playerId }) {
      const player = await casino.player(playerId);
      const days = Object.keys(player.days ?? {}).map((date) => {
        const marks = marksOf(player, date);
        const score = marks.length < HANDS_A_DAY ? null : scoreOf(marks);
        return [date, { answered: marks.length, score }] as const;
      });
      return { today: localDate(new Date()), days: Object.fromEntries(days) };
    },

    async day({ playerId, date }) {
      const player = await casino.player(playerId);
      return viewDay(date, await handsFor(player, date), player);
    },

    async answerDay({ playerId, date, hand, answer }) {
      const hands = await handsFor(await casino.player(playerId), date);
      const player = await casino.noteProgress(playerId, (draft) => {
        const asked = hands[hand];
        if (!asked || hand !== marksOf(draft, date).length) {
          throw new Refusal('That is not the hand to answer.', 'stale');
        }
        const { puzzle, hint } = asked;
        const legal = engineOf(puzzle.game).checkAnswer(puzzle.question.position, answer);
        const choice = hint.choices.findIndex((each) => sameAnswer(each.answer, legal));
        addMark(draft, date, { choice, isRight: hint.choices[choice]?.grade === 'best' });
      });
      return viewDay(date, hands, player);
    },
  };
}
