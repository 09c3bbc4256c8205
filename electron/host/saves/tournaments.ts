/**
 * A tournament and what people have won are what the history's lines add up to. Playing, rebuilding
 * a lost profile and verifying all take each line through `followLine`.
 */
import { isDeepStrictEqual } from 'node:util';
import * as rules from '#engine/tournament/contest.ts';
import type { Contest, Entrant } from '#engine/tournament/contest.ts';
import { engineOf, eventOf, eventsBefore } from '#engine/games/registry.ts';
import type { Honours } from '#shared/ladder.ts';
import { freeName, nameKey } from '#shared/names.ts';
import { Refusal } from '#shared/refusal.ts';
import { addMoney } from '#shared/numbers.ts';
import { resultsOf, type Setup } from '#shared/round.ts';
import { replay, withNames, type Replay, type StoredRound } from '../replay.ts';
import type { Entry, NewEntry, RoundEntry } from './entries.ts';
import type { Profile } from './profile.ts';
import { findPlayer } from './seats.ts';
import type { StoredTournament } from './schemas.ts';

export type Competition = Pick<Profile, 'tournament' | 'honours'>;

type Line<Type extends Entry['type']> = Extract<Entry, { type: Type }>;

export function honoursOf({ honours }: Competition, playerId: string): Honours {
  return honours[playerId] ?? { won: [], look: { felt: null, back: null }, ahead: {} };
}

export function isUnlocked({ won }: Honours, event: string): boolean {
  return won.includes(event) || eventsBefore(eventOf(event)).every(({ id }) => won.includes(id));
}

/** Gives false for a line that the tournament so far cannot lead to. Its honours count even so. */
export function followLine(state: Competition, entry: Entry): boolean {
  const { tournament } = state;
  const running = tournament?.isClosed === false ? tournament : null;
  const isOwn = 'tournament' in entry && entry.tournament === running?.id;
  switch (entry.type) {
    case 'tournament':
    case 'entry':
      begin(state, entry);
      return true;
    case 'round':
      return !entry.setup.tournament || (running !== null && takeRound(running, entry));
    case 'meeting':
      return isOwn && takeMeeting(running.contest, entry);
    case 'playOff':
      return isOwn && takePlayOff(running, entry);
    case 'playedOut':
      return isOwn && takePlayedOut(running, entry);
    case 'resigned':
      return isOwn && takeResignation(running, entry);
    case 'standings':
    case 'prize':
      honour(state, entry);
      return isOwn && close(running, entry);
    case 'refund':
      state.tournament = null;
      return true;
    case 'removed':
      forget(state, entry.playerId);
      return true;
    default:
      return true;
  }
}

function begin(state: Competition, entry: Line<'tournament' | 'entry'>): void {
  const event = entry.type === 'entry' && {
    ...{ id: entry.event, entry: 0 - entry.net, prize: entry.prize },
    isNew: !honoursOf(state, entry.playerId).won.includes(entry.event),
  };
  state.tournament = {
    ...{
      id: entry.line,
      event: event || null,
      contest: rules.openContest(engineOf(entry.terms.game), entry.terms),
    },
    ...{ bets: [], computerBets: [], drafts: {}, lastRound: null, isClosed: false },
  };
}

/** `bets` are by seat. */
export function setupOf({ id, event, contest }: StoredTournament, bets: readonly number[]): Setup {
  const tournament = { id, event: event?.id ?? null, entrants: rules.nextSeated(contest) };
  return { ...rules.nextSetup(contest, bets), tournament };
}

/** Names and counts aside, which may have changed since. */
export function isNextRound(tournament: StoredTournament, setup: Setup): boolean {
  const unnamed = (it: Setup): Setup => ({
    ...it,
    seats: it.seats.map((seat) => ({ ...seat, name: '', counting: undefined })),
  });
  const bets = setup.seats.map(({ bet }) => bet);
  const isSame = isDeepStrictEqual(unnamed(setup), unnamed(setupOf(tournament, bets)));
  return isSame && !rules.isOver(tournament.contest);
}

/** Null for a round that the rules do not allow. */
function replayed(round: StoredRound): Replay | null {
  try {
    return replay(round);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

function takeRound(tournament: StoredTournament, entry: RoundEntry): boolean {
  const played = isNextRound(tournament, entry.setup) && replayed(entry);
  if (!played) return false;
  rules.scoreRound(engineOf(entry.setup.game), tournament.contest, entry.results, played.carry);
  return true;
}

export function isOffTheFelt(contest: Contest): boolean {
  return !rules.isOver(contest) && !rules.hasPerson(contest, rules.nextSeated(contest));
}

function takeMeeting(contest: Contest, { wins }: Line<'meeting'>): boolean {
  const isWon = Math.max(...wins) === rules.nextMeeting(contest)?.target && wins[0] !== wins[1];
  if (!isWon || !isOffTheFelt(contest)) return false;
  rules.scoreMeeting(engineOf(contest.game), contest, wins);
  return true;
}

function takePlayOff(tournament: StoredTournament, { results }: Line<'playOff'>): boolean {
  const { contest } = tournament;
  const seated = rules.nextSeated(contest);
  const addsUp = seated.every((entrant, seat) => {
    const result = results[seat];
    return result && addMoney(rules.entrantAt(contest, entrant).chips, result.net) === result.cash;
  });
  const isDue = rules.hasBets(contest) && isOffTheFelt(contest) && results.length === seated.length;
  if (!isDue || !addsUp) return false;
  rules.scoreChips(engineOf(contest.game), contest, results);
  tournament.computerBets = [];
  return true;
}

function takePlayedOut(tournament: StoredTournament, { rounds }: Line<'playedOut'>): boolean {
  const { contest } = tournament;
  [tournament.bets, tournament.computerBets] = [[], []];
  const isTaken = rounds.every(({ bets, nets, ...dealt }) => {
    if (rules.isOver(contest)) return false;
    const played = replayed({ ...dealt, round: 0, setup: setupOf(tournament, bets) });
    const results = played && resultsOf(played.progress);
    if (!played || !results?.every(({ net }, seat) => net === nets[seat])) return false;
    rules.scoreRound(engineOf(contest.game), contest, results, played.carry);
    return true;
  });
  return isTaken && rules.isOver(contest);
}

/** The bets of those who stay, stand. */
function takeResignation(tournament: StoredTournament, { entrants }: Line<'resigned'>): boolean {
  const { contest, bets } = tournament;
  const left = rules.stillIn(contest);
  if (!entrants.every((entrant) => left.includes(entrant))) return false;
  const bettors = rules.nextSeated(contest).filter((each) => rules.hasPerson(contest, [each]));
  tournament.bets = bets.filter((_, turn) => !entrants.includes(bettors[turn] as number));
  rules.resign(engineOf(contest.game), contest, entrants);
  return true;
}

/** The last line of a tournament that is over. The person on the ladder has `bankroll` before it. */
export function lastLineOf(
  { id, event, contest }: StoredTournament,
  bankrollOf: (playerId: string) => number,
): NewEntry {
  const winner = rules.winnerOf(contest);
  const { playerId, name } = rules.entrantAt(contest, winner ?? 0);
  if (event && winner !== null && playerId !== null) {
    const money = { net: event.prize, bankroll: addMoney(bankrollOf(playerId), event.prize) };
    return { type: 'prize', tournament: id, event: event.id, playerId, name, ...money };
  }
  const places = rules.placesOf(contest).flatMap((place, entrant) => {
    const { playerId } = rules.entrantAt(contest, entrant);
    return playerId === null ? [] : { playerId, place };
  });
  return { type: 'standings', tournament: id, places };
}

function close(tournament: StoredTournament, entry: Line<'standings' | 'prize'>): boolean {
  const due = lastLineOf(tournament, () =>
    'net' in entry ? addMoney(entry.bankroll, -entry.net) : 0,
  );
  tournament.isClosed = true;
  const isDue = isDeepStrictEqual({ ...entry, ...due, name: '' }, { ...entry, name: '' });
  return isDue && rules.isOver(tournament.contest);
}

function honour(state: Competition, entry: Line<'standings' | 'prize'>): void {
  const of = (playerId: string): Honours => (state.honours[playerId] = honoursOf(state, playerId));
  if (entry.type === 'prize') {
    const { won } = of(entry.playerId);
    if (!won.includes(entry.event)) won.push(entry.event);
    return;
  }
  for (const { playerId, place } of entry.places) {
    for (const behind of entry.places.filter((other) => other.place > place)) {
      const { ahead } = of(playerId);
      ahead[behind.playerId] = (ahead[behind.playerId] ?? 0) + 1;
    }
  }
}

function forget(state: Competition, playerId: string): void {
  delete state.honours[playerId];
  for (const { ahead } of Object.values(state.honours)) delete ahead[playerId];
  if (hasEntered(state, playerId)) state.tournament = null;
}

export function hasEntered({ tournament }: Competition, playerId: string): boolean {
  return tournament?.contest.entrants.some((each) => each.playerId === playerId) ?? false;
}

/** People take their present names, and a computer gives its own up to one of them. */
export function nameEntrants(profile: Pick<Profile, 'players'>, entrants: Entrant[]): void {
  const taken = new Set<string>();
  for (const entrant of entrants) {
    if (entrant.playerId === null) continue;
    entrant.name = findPlayer(profile, entrant.playerId).name;
    taken.add(nameKey(entrant.name));
  }
  for (const entrant of entrants) {
    if (entrant.computer && taken.has(nameKey(entrant.name))) entrant.name = freeName(entrants);
  }
}

/** After a person is renamed, in the standings and on the felt. */
export function refreshNames(profile: Profile): void {
  if (!profile.tournament) return;
  const { tournament } = profile;
  const { entrants } = tournament.contest;
  nameEntrants(profile, entrants);
  const renamed = (round: StoredRound | null): StoredRound | null =>
    withNames(round, (_, seat) => entrants[round?.setup.tournament?.entrants[seat] ?? -1]?.name);
  profile.openRound = renamed(profile.openRound);
  tournament.lastRound = renamed(tournament.lastRound);
}
