/** A day's hands follow from its date and nothing else, so everyone is dealt the same. */
import { Chart, usualHouse, type Learner } from '#engine/charts/chart.ts';
import type { Coach } from '#engine/coach.ts';
import { HANDS_A_DAY, type DayHand } from '#shared/daily.ts';
import type { Game } from '#shared/game.ts';
import { GAMES, wordingOf } from '#shared/games/registry.ts';
import { createRandom } from '../seeds.ts';

export interface DayHands {
  handsOfDay(date: string, learner: Learner): DayHand[];
}

export function createDayHands(coach: Coach): DayHands {
  const charts: Partial<Record<Game, Chart>> = {};
  return {
    handsOfDay(date, learner) {
      const random = createRandom(`today's deal ${date}`);
      // By what is asked, so that no decision comes twice.
      const hands = new Map<string, DayHand>();
      while (hands.size < HANDS_A_DAY) {
        const game = GAMES[Math.ceil(((hands.size + 1) * GAMES.length) / HANDS_A_DAY) - 1] as Game;
        const puzzle = (charts[game] ??= new Chart(usualHouse(game), coach)).puzzle(learner, random);
        const { position } = puzzle.question;
        const asked = `${game} ${wordingOf(game).situation(position)}`;
        if (hands.has(asked)) continue;
// One standard for all, so that scores compare. These hands have one move for every standard.
hands.set(asked, { puzzle, hint: coach.hint({ position, standard: 'chart' }) });
      }
      return [...hands.values()];
    },
  };
}
