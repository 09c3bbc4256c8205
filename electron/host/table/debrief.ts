/** Grades the round just played. It needs no history, so it runs on the table's own coach. */
import { choiceOf, conductOf, CONDUCTS, type Debrief } from '#shared/advice.ts';
import { givesGrades } from '#shared/coaching.ts';
import { replay } from '../replay.ts';
import { currentTable, type Profile } from '../saves/profile.ts';
import type { AsyncCoach } from '../threads/coach.ts';
import { gradeBetsIn } from './bet-grades.ts';

/** In seat order, for those whose coach gives grades. */
export async function debrief(profile: Profile, coach: AsyncCoach): Promise<Debrief[]> {
  const { lastRound, lastLine: line } = profile.tournament ?? currentTable(profile) ?? {};
  if (!lastRound || !line || profile.openRound) return [];
  const { round, setup } = lastRound;
  const debriefs = new Map<string, Debrief>();
  for (const { seat, position, answer, stake } of replay(lastRound).decisions) {
    const player = profile.players.find(({ id }) => id === setup.seats[seat]?.playerId);
    if (!player || !givesGrades(player.coach)) continue;
    const counting = setup.seats[seat]?.counting;
    const hint = await coach.hint({ position, standard: player.standard, counting });
    const own = debriefs.get(player.id) ?? {
      ...{ playerId: player.id, round, line, standard: hint.standard },
      ...{ slips: [], conduct: 'followed' as const },
    };
    debriefs.set(player.id, own);
    const choice = choiceOf(hint, answer);
    const { grade, cost } = choice;
    if (cost === 0) {
      const conduct = conductOf(hint, choice);
      if (CONDUCTS.indexOf(conduct) > CONDUCTS.indexOf(own.conduct ?? 'followed'))
        own.conduct = conduct;
      continue;
    }
    own.slips.push({ position, answer, advised: hint.advised.answer, grade, cost: cost * stake });
    own.slips.sort((first, second) => second.cost - first.cost);
  }
  for (const { playerId, ...bet } of await gradeBetsIn(setup, coach)) {
    const player = profile.players.find(({ id }) => id === playerId);
    if (!player || !givesGrades(player.coach)) continue;
    const unplayed = { playerId, round, line, standard: player.standard, slips: [], conduct: null };
    debriefs.set(playerId, { ...unplayed, ...debriefs.get(playerId), bet });
  }
  const people = new Set(setup.seats.map(({ playerId }) => playerId));
  return [...people].flatMap((id) => (id && debriefs.get(id)) || []);
}
