/** A day's hands follow from its date and nothing else, so everyone is dealt the same. */
import { Chart, usualHouse, type Learner } from '#engine/charts/chart.ts';
import type { Coach } from '#engine/coach.ts';
import { HANDS_A_DAY, type DayHand } from '#shared/daily.ts';
import type { Game } from '#shared/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import { createRandom } from '../seeds.ts';

export interface DayHands {
  handsOfDay(date: string, learner: Learner): DayHand[];
}

export function createDayHands(coach: Coach): DayHands {
  const charts: Partial<Record<Game, Chart>> = {};
  return {
    handsOfDay(date, learner) {
      const random = createRandom(`today's deal ${date}`);
      const dealtBefore = (games: number): number =>
        Math.floor((games * HANDS_A_DAY) / GAMES.length);
      const puzzles = GAMES.flatMap((game, index) => {
        const chart = (charts[game] ??= new Chart(usualHouse(game), coach));
        return chart.puzzles(dealtBefore(index + 1) - dealtBefore(index), learner, random);
      });
      // Every standard has the same move in these hands, so scores compare.
      return puzzles.map((puzzle) => ({
        puzzle,
        hint: coach.hint({ position: puzzle.question.position, standard: 'chart' }),
      }));
    },
  };
}
