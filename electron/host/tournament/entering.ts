/** Beginning a tournament and leaving one. Each command gives the line that does it. */
import { engineOf, RULEBOOK } from '#engine/games/registry.ts';
import { stillIn, type Entrant } from '#engine/tournament/contest.ts';
import { termsOf } from '#engine/tournament/ladder.ts';
import { eventOf } from '#engine/tournament/registry.ts';
import { Refusal } from '#shared/refusal.ts';
import { ENTRANTS, lengthsOf, type TournamentPlan } from '#shared/tournament.ts';
import type { NewEntry } from '../saves/entries.ts';
import type { Profile } from '../saves/profile.ts';
import { checkSeating, findPlayer } from '../saves/seats.ts';
import { nameEntrants } from '../saves/tournaments.ts';
import { obstacleTo } from './ladder.ts';
import { refuseIfBusy, runningTournament } from './waiting.ts';

export function startTournament(draft: Profile, plan: TournamentPlan): NewEntry {
  refuseIfBusy(draft);
  const { game, rules, length, seats } = checkPlan(draft, plan);
  const entrants = seats.map((seat): Entrant => {
    if ('computer' in seat) return { ...seat, playerId: null };
    return { ...seat, name: findPlayer(draft, seat.playerId).name, computer: null };
  });
  draft.usualTournament = { game, rules, length, seats };
  return { type: 'tournament', terms: { game, rules, limits: RULEBOOK.bet, length, entrants } };
}

function checkPlan(profile: Profile, { length, ...seating }: TournamentPlan): TournamentPlan {
  const { game, rules, seats } = seating;
  const { lowest, highest } = ENTRANTS;
  if (seats.length < lowest || seats.length > highest) {
    throw new Refusal(`A tournament has ${lowest} to ${highest} players, not ${seats.length}.`);
  }
  const rulebook = RULEBOOK.games[game];
  const lengths = lengthsOf(rulebook);
  if (!lengths.includes(length)) {
    const choices = `${lengths.slice(0, -1).join(', ')} or ${lengths.at(-1)}`;
    const rule = rulebook.headToHead ? `goes to ${choices} wins` : `lasts ${choices} rounds`;
    throw new Refusal(`A tournament of this game ${rule}, not ${length}.`);
  }
  engineOf(game).open(rules);
  return { ...checkSeating(profile, seating, ENTRANTS), length };
}

export function enterEvent(draft: Profile, playerId: string, eventId: string): NewEntry {
  const [player, event] = [findPlayer(draft, playerId), eventOf(eventId)];
  const obstacle = obstacleTo(draft, player, event);
  if (obstacle) throw new Refusal(obstacle);
  const terms = termsOf(event, player);
  nameEntrants(draft, terms.entrants);
  player.bankroll -= event.entry;
  draft.people.climber = playerId;
  const { name, bankroll } = player;
  const money = { net: 0 - event.entry, bankroll, prize: event.prize };
  return { type: 'entry', event: event.id, playerId, name, ...money, terms };
}

export function resign(draft: Profile, playerIds: readonly string[]): NewEntry {
  const { id, contest } = runningTournament(draft);
  if (draft.openRound) throw new Refusal('Finish the round first, and then resign.');
  if (playerIds.length === 0) throw new Refusal('Say who resigns.');
  const entrants = [...new Set(playerIds)].map((playerId) => {
    const { name } = findPlayer(draft, playerId);
    const entrant = contest.entrants.findIndex((each) => each.playerId === playerId);
    if (!stillIn(contest).includes(entrant)) throw new Refusal(`${name} is not in the tournament.`);
    return entrant;
  });
  return { type: 'resigned', tournament: id, entrants };
}

/** Clears the way to a cash table: it puts final standings away, and refuses during any play. */
export function leaveTournament(draft: Profile): undefined {
  refuseIfBusy(draft);
  draft.tournament = null;
}
