/** A profile to and from its file. Whichever way it goes, it is held to the same checks. */
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { checkSeatCount } from '#engine/checks.ts';
import { RULEBOOK } from '#engine/games/registry.ts';
import * as rules from '#engine/tournament/contest.ts';
import { Refusal, whyOf } from '#shared/refusal.ts';
import { playerIdOf } from '#shared/seating.ts';
import type { Message } from '#shared/words/message.ts';
import { msg, sentences } from '#shared/words/say.ts';
import { replay, type StoredRound } from '../replay.ts';
import type { Json } from './copies.ts';
import * as format1 from './format-1.ts';
import * as format2 from './format-2.ts';
import { FORMAT_VERSION, PROFILE_FILE, versionOf } from './layout.ts';
import { currentNight, isNextRoundOf } from './nights.ts';
import { currentTable, profileSchema, type Profile, type StoredTable } from './profile.ts';
import type { StoredTournament } from './schemas.ts';
import { findPlayer, seatsAt } from './seats.ts';
import { isNextRound } from './tournaments.ts';

/** A file's content in the present format, as yet unchecked. */
export function upgradeProfile(json: Json): Json {
  if (versionOf(json) >= FORMAT_VERSION || 'checksum' in json) return json;
  const asFormat2 = versionOf(json) === 1 && format1.profile.safeParse(json).data;
  return format2.upgradeProfile(asFormat2 || json);
}

export type Decoded = { profile: Profile } | { damage: Message; isMisshapen: boolean };

export function decodeProfile(json: Json, file: string = PROFILE_FILE): Decoded {
  const { data: profile, error } = profileSchema.safeParse(json);
  if (!profile) {
    return {
      damage: msg('saves.damage.misshapen', { file, field: error.issues[0]?.path.join('.') ?? '' }),
      isMisshapen: true,
    };
  }
  try {
    checkConsistency(profile);
  } catch (error) {
    const damage = sentences(msg('saves.damage.inconsistent', { file }), whyOf(error));
    return { damage, isMisshapen: false };
  }
  return { profile };
}

/** Throws for a profile that `decodeProfile` would not give back. */
export function encodeProfile(profile: Profile): Json {
  checkConsistency(profile);
  return z.encode(profileSchema, profile);
}

function checkConsistency(profile: Profile): void {
  const { players, tables, openRound } = profile;
  if (new Set(players.map(({ id }) => id)).size < players.length) {
    throw new Refusal(msg('saves.contradiction.ids'));
  }
  const current = currentTable(profile);
  // Any other table may be waiting for a person.
  if (current) {
    const { game, seats } = current.seating;
    checkSeatCount(game, RULEBOOK.games[game].seats, seats.length);
  }
  for (const table of Object.values(tables)) {
    const people = table.seating.seats.flatMap((seat) => playerIdOf(seat) ?? []);
    const isSeated = seatsAt(profile, table).length === table.bets.length;
    const { seatsEach = 1 } = RULEBOOK.games[table.seating.game];
    const fits = people.every((id) => people.filter((other) => other === id).length <= seatsEach);
    if (!isSeated || !fits) throw new Refusal(msg('saves.contradiction.seats'));
    if (table.lastRound && isOpenAt(table, table.lastRound)) {
      throw new Refusal(msg('saves.contradiction.lastRound'));
    }
  }
  checkNights(profile);
  if (profile.atNight !== null) return;
  if (profile.tournament) return checkTournament(profile, profile.tournament);
  if (!openRound) return;
  if (!current) throw new Refusal(msg('saves.contradiction.noTable'));
  checkOpenRound(profile, current, openRound);
}

/** Throws if the round is another table's. */
function isOpenAt({ seating }: StoredTable, round: StoredRound): boolean {
  const { game, seats } = round.setup;
  const ids = seats.map(({ playerId }) => playerId);
  if (game !== seating.game || !isDeepStrictEqual(ids, seating.seats.map(playerIdOf))) {
    throw new Refusal(msg('saves.contradiction.seats'));
  }
  return replay(round).progress.question !== null;
}

/** Settling sets the bankrolls and the carry from the round's own, so those must be the profile's. */
function checkOpenRound(profile: Profile, table: StoredTable, round: StoredRound): void {
  const { seats, carry } = round.setup;
  if (!isOpenAt(table, round)) throw new Refusal(msg('saves.contradiction.finished'));
  const isNext = round.round === profile.history.rounds + 1 && !round.setup.night;
  if (!isNext || !isDeepStrictEqual(carry, table.carry)) {
    throw new Refusal(msg('saves.contradiction.notNext'));
  }
  const changed = seatsAt(profile, table).find(({ cash }, seat) => seats[seat]?.cash !== cash);
  if (changed) throw new Refusal(msg('saves.contradiction.bankroll', { name: changed.name }));
}

/** Throws if anyone's night cannot be played on. */
function checkNights(profile: Profile): void {
  const { nights, atNight, openRound, tournament, history } = profile;
  const areOwn = Object.entries(nights).every(([playerId, { last }]) => {
    if (!last) return true;
    const isSettled = !last.lastRound || !replay(last.lastRound).progress.question;
    return findPlayer(profile, playerId).id === last.playerId && isSettled;
  });
  const night = currentNight(profile);
  const goesOn = (round: StoredRound): boolean =>
    night?.end === null &&
    round.round === history.rounds + 1 &&
    isNextRoundOf(night, round) &&
    replay(round).progress.question !== null;
  const isAtTable = night && !tournament && (!openRound || goesOn(openRound));
  if (!areOwn || (atNight !== null && !isAtTable))
    throw new Refusal(msg('night.run.contradiction'));
}

/** Throws if the profile's tournament cannot be played on. */
function checkTournament(profile: Profile, tournament: StoredTournament): void {
  const { contest, lastRound, bets } = tournament;
  const { openRound, history } = profile;
  for (const { playerId } of contest.entrants) if (playerId) findPlayer(profile, playerId);
  const named = [...contest.meetings, contest.tie, lastRound?.setup.tournament].flatMap(
    (it) => it?.entrants ?? [],
  );
  const bettors = rules.nextSeated(contest).filter((each) => contest.entrants[each]?.playerId);
  const isSound =
    named.every((entrant) => entrant < contest.entrants.length) &&
    contest.entrants.every(
      ({ playerId, computer }) => (playerId === null) !== (computer === null),
    ) &&
    bets.length <= bettors.length &&
    (!lastRound || (lastRound.setup.tournament && !replay(lastRound).progress.question));
  if (!isSound) throw new Refusal(msg('saves.contradiction.entrants'));
  if (!openRound) return;
  const isNext = openRound.round === history.rounds + 1 && isNextRound(tournament, openRound.setup);
  if (!isNext || !replay(openRound).progress.question) {
    throw new Refusal(msg('saves.contradiction.notTournaments'));
  }
}
