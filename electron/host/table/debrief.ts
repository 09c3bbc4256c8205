/** The coach's word on the round just played. */
import { choiceOf, conductOf, CONDUCTS, faultOf, isCostly, type Debrief } from '#shared/advice.ts';
import { givesGrades } from '#shared/coaching.ts';
import { resultsOf } from '#shared/round.ts';
import { replay, type StoredRound } from '../replay.ts';
import { isRace } from '../review/weighing.ts';
import { currentNight } from '../saves/nights.ts';
import { currentFelt, type Profile, type StoredPlayer } from '../saves/profile.ts';
import type { AsyncCoach } from '../threads/coach.ts';
import { gradeBetsIn } from './bet-grades.ts';

/** In seat order, for those whose coach has a grade or a tip to give. */
export async function debrief(
  profile: Profile,
  coach: AsyncCoach,
  debriefRace: (line: number) => Promise<Debrief[]>,
): Promise<Debrief[]> {
  const { lastRound, lastLine: line } = currentFelt(profile) ?? {};
  if (!lastRound || !line || profile.openRound) return [];
  const players = profile.players.filter((player) =>
    player.coach === 'tips' ? isOpenToTips(profile, player, lastRound) : givesGrades(player.coach),
  );
  const debriefs = isRace(lastRound.setup)
    ? await debriefRace(line)
    : await debriefHands(coach, players, lastRound, line);
  return debriefs.flatMap((own) => {
    const player = players.find(({ id }) => id === own.playerId);
    if (player?.coach !== 'tips') return player ? own : [];
    const fault = faultOf(own);
    return fault && isCostly(fault.grade) ? { ...own, isTip: true } : [];
  });
}

/** A tip never spoils a win, nor the end of a tournament or a night. */
function isOpenToTips(profile: Profile, { id }: StoredPlayer, round: StoredRound): boolean {
  const hasWon = resultsOf(replay(round).progress)?.some(
    ({ outcome }, seat) => outcome === 'win' && round.setup.seats[seat]?.playerId === id,
  );
  return !hasWon && !profile.tournament?.isClosed && !currentNight(profile)?.end;
}

/** These need no history, so they run on the table's own coach. */
async function debriefHands(
  coach: AsyncCoach,
  players: StoredPlayer[],
  stored: StoredRound,
  line: number,
): Promise<Debrief[]> {
  const { round, setup } = stored;
  const debriefs = new Map<string, Debrief>();
  for (const { seat, position, answer, stake } of replay(stored).decisions) {
    const player = players.find(({ id }) => id === setup.seats[seat]?.playerId);
    if (!player) continue;
    const counting = setup.seats[seat]?.counting;
    const hint = await coach.hint({ position, standard: player.standard, counting });
    const own = debriefs.get(player.id) ?? {
      ...{ playerId: player.id, round, line, standard: hint.standard },
      ...{ slips: [], conduct: 'followed' as const },
    };
    debriefs.set(player.id, own);
    const choice = choiceOf(hint, answer);
    const { grade, cost, reach } = choice;
    if (cost === 0) {
      const conduct = conductOf(hint, choice);
      if (CONDUCTS.indexOf(conduct) > CONDUCTS.indexOf(own.conduct ?? 'followed'))
        own.conduct = conduct;
      continue;
    }
    own.slips.push({
      position,
      answer,
      advised: hint.advised.answer,
      grade,
      cost: cost * stake,
      reach,
    });
    own.slips.sort((first, second) => second.cost - first.cost);
  }
  for (const { playerId, ...bet } of await gradeBetsIn(setup, coach)) {
    const player = players.find(({ id }) => id === playerId);
    if (!player || !givesGrades(player.coach)) continue;
    const unplayed = { playerId, round, line, standard: player.standard, slips: [], conduct: null };
    debriefs.set(playerId, { ...unplayed, ...debriefs.get(playerId), bet });
  }
  const people = new Set(setup.seats.map(({ playerId }) => playerId));
  return [...people].flatMap((id) => (id && debriefs.get(id)) || []);
}
