/** The coach's words for those who are practising a plan. */
import type { PersonsBet } from '#shared/advice.ts';
import { givesGrades } from '#shared/coaching.ts';
import { explainBet, explainCall, rampLines } from '#shared/games/bet-text.ts';
import { countedBy } from '#shared/games/registry.ts';
import type { RoomView } from '#shared/room.ts';
import { peopleAt, planStanding } from '#shared/seating.ts';
import type { TableView } from '#shared/table.ts';
import { say, t } from '#shared/words/say.ts';
import type { Casino } from '#host/room/casino.ts';
import { describeTable } from '../game.ts';
import type { Hint } from './prompter.ts';

/** Each one's ramp, or why it does not hold here. */
export function describePlans({ players, table }: RoomView): string[] {
  const { seating, limits } = table as TableView;
  return players.flatMap((player) => {
    const { id, name, betPlan } = player;
    const why = peopleAt(seating).includes(id) && planStanding(player, seating);
    if (!betPlan || !why) return [];
    if (why === 'holds') {
      const steps = rampLines(betPlan.ramp, limits).map(([count, bet]) => `${bet} ${count}`);
      const by = countedBy(betPlan.game, betPlan.counting);
      return `${name} is practising a ramp, by the ${by} count: ${steps.join('; ')}.`;
    }
    const own =
      why === 'count'
        ? `--count=${betPlan.counting.system}`
        : describeTable(betPlan.game, betPlan.rules);
    return `${t('coach.plan.paused', { name, why })} Its own: ${own}`;
  });
}

/** The answer to `?` at a seat's bet, if its person has a ramp here. */
export function betHint(casino: Casino, room: RoomView, seat: number): Hint | undefined {
  const { seats, seating } = room.table as TableView;
  const player = room.players.find(({ id }) => id === seats[seat]?.playerId);
  if (!player || planStanding(player, seating) !== 'holds') return undefined;
  return async () => {
    const graded = await casino.gradeBets({ bets: [] });
    return say(explainCall(graded.find(({ playerId }) => playerId === player.id) as PersonsBet));
  };
}

/** Only of those that left the ramp. */
export function describeMisbets(
  graded: PersonsBet[],
  { players }: RoomView,
  hidesCount: boolean,
): string[] {
  return graded.flatMap((bet) => {
    const player = players.find(({ id }) => id === bet.playerId);
    if (!player || !givesGrades(player.coach) || bet.grade === 'best') return [];
    return `${player.name}, ${t(`coach.grade.${bet.grade}`)}: ${say(explainBet(bet, hidesCount))}`;
  });
}
