/** The coach's word on a round of a tournament for chips, which only the history can set in its place. */
import type { Coach } from '#engine/coach.ts';
import type { Debrief, Slip } from '#shared/advice.ts';
import { sameAnswer } from '#shared/game.ts';
import { replay } from '../replay.ts';
import { readRound, standardOf, type Ledger } from './ledger.ts';
import { choicesOf, contestBefore, raceBetOf, weighSeat } from './weighing.ts';

/** For each person, in seat order. A poor bet is told apart from the moves that followed it. */
export async function debriefRace(coach: Coach, ledger: Ledger, line: number): Promise<Debrief[]> {
  const entry = await readRound(ledger, line);
  const contest = await contestBefore(ledger, entry);
  return entry.setup.seats.flatMap(({ playerId }, seat): Debrief[] => {
    if (!contest || !playerId) return [];
    const weighing = weighSeat(coach, contest, replay(entry), seat);
    const slips = weighing.moves
      .filter(({ given }) => given.cost > 0)
      .map(({ position, answer, advice: { best, chart }, given: { grade, cost } }): Slip => {
        const leavesChart = !sameAnswer(best.answer, chart);
        return { position, answer, advised: best.answer, grade, cost, leavesChart };
      })
      .sort((first, second) => second.cost - first.cost);
    const own: Debrief = {
      ...{ playerId, round: entry.round, line, standard: standardOf(ledger, playerId) },
      ...{ slips, conduct: null, isRace: true },
      ...(choicesOf(weighing).some(({ isUnclear }) => isUnclear) && { isUnclear: true }),
    };
    const misbet = raceBetOf(weighing);
    if (misbet.cost === 0) return [own];
    return [{ ...own, slips: [], misbet }, ...(slips.length > 0 ? [own] : [])];
  });
}
