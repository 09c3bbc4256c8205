/**
 * A day's hands follow from its date and nothing else, so everyone is dealt the same. Format 2 saved
 * marks without their hands, so this picker must go on giving those: another one goes beside it.
 */
import { Chart, usualHouse } from '#engine/charts/chart.ts';
import type { Coach } from '#engine/coach.ts';
import type { Advice } from '#shared/advice.ts';
import { HANDS_A_DAY } from '#shared/daily.ts';
import type { Game } from '#shared/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import type { DayHand } from '../saves/progress.ts';
import { createRandom } from '../seeds.ts';

export interface DayHands {
  handsOfDay(date: string): DayHand[];
}

/** Each person's own name goes in as a hand is shown. */
const ANYONE = { name: '', playerId: null };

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
    handsOfDay(date) {
      const random = createRandom(`today's deal ${date}`);
      const dealtBefore = (games: number): number =>
        Math.floor((games * HANDS_A_DAY) / GAMES.length);
      const puzzles = GAMES.flatMap((game, index) => {
        const chart = (charts[game] ??= new Chart(usualHouse(coach.engineOf(game)), coach));
        for (;;) {
          const dealt = chart.puzzles(dealtBefore(index + 1) - dealtBefore(index), ANYONE, random);
          if (!dealt.some(({ position }) => isForegone(coach.advise(position)))) return dealt;
        }
      });
      // Every standard has the same move in these hands, so scores compare.
      return puzzles.map(({ position, ...staged }) => ({
        ...staged,
        hint: coach.hint({ position, standard: 'chart' }),
      }));
    },
  };
}
