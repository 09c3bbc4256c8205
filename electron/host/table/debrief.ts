/** Grades the round just played. It needs no history, so it runs on the table's own coach. */
import { choiceOf, conductOf, CONDUCTS, isCostly, type Debrief } from '#shared/advice.ts';
import { givesGrades } from '#shared/coaching.ts';
import { resultsOf } from '#shared/round.ts';
import { replay, type StoredRound } from '../replay.ts';
import { currentFelt, type Profile } from '../saves/profile.ts';
import type { AsyncCoach } from '../threads/coach.ts';
import { gradeBetsIn } from './bet-grades.ts';

/** In seat order, for those whose coach has a grade or a tip to give. */
export async function debrief(profile: Profile, coach: AsyncCoach): Promise<Debrief[]> {
  const { lastRound, lastLine: line } = currentFelt(profile) ?? {};
  if (!lastRound || !line || profile.openRound) return [];
  const { round, setup } = lastRound;
  const debriefs = new Map<string, Debrief>();
  for (const { seat, position, answer, stake } of replay(lastRound).decisions) {
    const player = profile.players.find(({ id }) => id === setup.seats[seat]?.playerId);
    if (!player || !(givesGrades(player.coach) || player.coach === 'tips')) continue;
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
  return [...people].flatMap((id) => {
    const own = id && debriefs.get(id);
    if (!own) return [];
    const wantsTips = profile.players.find((player) => player.id === id)?.coach === 'tips';
    if (!wantsTips) return own;
    return profile.tournament?.isClosed ? [] : tipOf(own, lastRound);
  });
}

/** A tip is for a slip that mattered, and never spoils a win. */
function tipOf(own: Debrief, round: StoredRound): Debrief | [] {
  const results = (resultsOf(replay(round).progress) ?? []).filter(
    (_, seat) => round.setup.seats[seat]?.playerId === own.playerId,
  );
  const hasWon = results.some(({ outcome }) => outcome === 'win');
  const slips = own.slips.filter(({ grade }) => isCostly(grade));
  return hasWon || slips.length === 0 ? [] : { ...own, slips, isTip: true };
}
