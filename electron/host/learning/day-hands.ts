/** A day's hands follow from its date and nothing else, so everyone is dealt the same. */
import { Chart, usualHouse, type Learner } from '#engine/charts/chart.ts';
import type { Coach } from '#engine/coach.ts';
import type { Advice } from '#shared/advice.ts';
import { HANDS_A_DAY, type DayHand } from '#shared/daily.ts';
import type { Game } from '#shared/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import { createRandom } from '../seeds.ts';

export interface DayHands {
  handsOfDay(date: string, learner: Learner): DayHand[];
}

/** Nothing is at stake, so a hand is shown as a tournament's is: in chips, or with no bets. */
const NO_STAKES = { id: 0, event: null, entrants: [] };

/** As a share of the bet. A move that gives up this much tempts nobody. */
const PLAIN_COST = 0.35;

/** There is nothing to weigh: the right move is sure to win, or every other is hopeless. */
function isForegone({ best, choices }: Advice): boolean {
  const isSure = (chance = 0): boolean => chance > 1 - 1e-9;
  const others = choices.filter(({ cost }) => cost > 0);
  return (
    isSure(best.chances?.win) ||
    others.every(({ cost, chances }) => cost >= PLAIN_COST || isSure(chances?.lose))
  );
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
        for (;;) {
          const dealt = chart.puzzles(dealtBefore(index + 1) - dealtBefore(index), learner, random);
          if (!dealt.some(({ question }) => isForegone(coach.advise(question.position))))
            return dealt;
        }
      });
      // Every standard has the same move in these hands, so scores compare.
      return puzzles.map((puzzle) => ({
        puzzle: { ...puzzle, setup: { ...puzzle.setup, tournament: NO_STAKES } },
        hint: coach.hint({ position: puzzle.question.position, standard: 'chart' }),
      }));
    },
  };
}
