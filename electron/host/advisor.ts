import type { Seating } from '#shared/table.ts';
import type { Coach } from '#engine/coach.ts';
import { Background, type Promised } from './background.ts';

/** The coach as the host reaches it: on its own thread, so that solving never blocks the table. */
export type Advisor = Promised<
  Pick<Coach, 'advise' | 'move' | 'goldDukeStrategy' | 'duelStrategy'>
>;

export function startCoach(): Background<Coach> {
  return new Background<Coach>('coach');
}

/** Solves what a table will need while its players are still choosing their bets. */
export async function prepare(advisor: Advisor, seating: Seating): Promise<void> {
  if (seating.game === 'goldduke') {
    await advisor.goldDukeStrategy(seating.ties);
    return;
  }
  const { mode, seats } = seating;
  const [first, second] = [seats[0].age, seats[1].age];
  await advisor.duelStrategy({ mode, leader: first, follower: second });
  await advisor.duelStrategy({ mode, leader: second, follower: first });
}
