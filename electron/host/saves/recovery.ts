/**
 * The last resort, when neither copy of the profile can be used, or an older format had no spare. The
 * history gives back the players and all that they have won, and the damaged file what it can.
 */
import { isDeepStrictEqual } from 'node:util';
import { isOver } from '#engine/tournament/contest.ts';
import { eventOf } from '#engine/games/registry.ts';
import { STARTING_BANKROLL } from '#engine/money.ts';
import { DEFAULT_COACHING } from '#shared/coaching.ts';
import { GAMES } from '#shared/games/registry.ts';
import { nameKey } from '#shared/names.ts';
import { addMoney } from '#shared/numbers.ts';
import * as schema from '#shared/schemas.ts';
import type { Message } from '#shared/words/message.ts';
import { msg } from '#shared/words/say.ts';
import { charactersOf, LONGEST_NAME } from '../names.ts';
import { isJson, type Json } from './copies.ts';
import { makeEntry, postingsOf, startGivenBy, type Entry, type NewEntry } from './entries.ts';
import { describeGap, endsInDamage, readHistory, type Gap } from './history.ts';
import { PROFILE_FILE } from './layout.ts';
import { dropNight, followNight, ownerOf, unfinishedNight } from './nights.ts';
import { newProfile, roles } from './profile.ts';
import { giveRole } from './seats.ts';
import { decodeProfile, encodeProfile } from './soundness.ts';
import type { Profile, StoredPlayer } from './profile.ts';
import { betPlan, count, soundEntries, type StoredTournament } from './schemas.ts';
import { followLine, honoursOf, lastLineOf, refreshNames } from './tournaments.ts';

/**
 * `damage` is null if neither copy is there. `remains` is what could be
 * made out of the file.
 */
export async function recoverProfile(
  folder: string,
  damage: Message | null,
  remains: Json | null,
): Promise<{ profile: Profile; due?: NewEntry }> {
  const isEndLost = await endsInDamage(folder);
  const rebuilding = new Rebuilding();
  for await (const item of readHistory(folder, Infinity)) {
    if (item.type === 'gap') rebuilding.stepOver(item);
    else rebuilding.follow(item);
  }
  const { gap, broken } = rebuilding;
  const rebuilt = rebuilding.finish();
  if (damage === null && rebuilt.history.lines === 0 && !isEndLost) return { profile: rebuilt };

  const whole = remains && wholeProfile(remains, rebuilt, gap !== undefined);
  const profile = whole ?? (remains ? withRemains(rebuilt, remains) : rebuilt);
  const { tournament } = profile;
  const due = !whole && !tournament && broken ? refundOf(profile, broken) : undefined;
  const isLost = !whole && !tournament;
  const notice = [
    damage ?? msg('saves.damage.missing', { file: PROFILE_FILE }),
    msg('saves.noSpare'),
    whole ? msg('saves.repaired') : howRebuilt(rebuilt, remains),
    gap && describeGap(gap),
    isEndLost && !whole && msg('saves.endLost'),
    tournament?.isClosed === false && fateOf(tournament, 'goesOn'),
    isLost && broken && fateOf(broken, 'cannotGoOn'),
    due && msg('saves.refunded', { entry: due.net, name: due.name }),
    isLost && rebuilding.isEntryLost && msg('saves.entryLost'),
    ...profile.players.map(
      ({ id, name }) =>
        rebuilding.brokenNights.has(id) &&
        !unfinishedNight(profile, id) &&
        msg('night.run.cannotGoOn', { name }),
    ),
  ];
  return { profile: { ...profile, notice: notice.flatMap((each) => each || []) }, due };
}

function fateOf({ event }: StoredTournament, fate: 'goesOn' | 'cannotGoOn'): Message {
  if (!event) return msg(`saves.tournament.${fate}`);
  return msg(`saves.event.${fate}`, { event: eventOf(event.id).name });
}

function howRebuilt({ history }: Profile, remains: Json | null): Message {
  if (history.lines === 0) return msg('saves.afresh');
  return remains ? msg('saves.rebuiltWithRemains') : msg('saves.rebuilt');
}

class Rebuilding {
  gap: Gap | undefined;
  /** A tournament that lost lines, and that nothing since shows to have ended. */
  broken: StoredTournament | null = null;
  /** The last tournament lost its first line, and with it the entry. */
  isEntryLost = false;
  /** The players whose last night lost lines, and was not seen to end. */
  readonly brokenNights = new Set<string>();
  readonly #profile = newProfile();
  readonly #players = new Map<string, StoredPlayer>();

  stepOver(gap: Gap): void {
    this.gap ??= gap;
    const { tournament } = this.#profile;
    if (!tournament || !isOver(tournament.contest)) return;
    // Only its last line can have come next.
    const last = lastLineOf(tournament, (id) => this.#players.get(id)?.bankroll ?? 0);
    this.follow(makeEntry(last, gap.from, new Date()));
  }

  follow(entry: Entry): void {
    const profile = this.#profile;
    profile.history.lines = entry.line;
    if (entry.type === 'round') profile.history.rounds = entry.round;
    const running = profile.tournament;
    if (running && entry.type === 'round') running.lastLine = entry.line;
    const isCashRound = entry.type === 'round' && !entry.setup.tournament && !entry.setup.night;
    this.#followNight(entry);
    const follows = followLine(profile, entry);
    if (isCashRound || profile.atNight || ENDS_OR_BEGINS.includes(entry.type)) {
      [this.broken, this.isEntryLost] = [null, false];
    } else if (!follows) {
      const id =
        entry.type === 'round' ? entry.setup.tournament?.id : Reflect.get(entry, 'tournament');
      this.broken = [running, this.broken].find((each) => each?.id === id) ?? null;
      this.isEntryLost = this.broken === null;
    }
    if (!follows || isCashRound || profile.atNight || profile.tournament?.isClosed)
      profile.tournament = null;
    for (const { playerId: id, name, bankroll } of postingsOf(entry)) {
      const known = this.#players.get(id) ?? {
        ...DEFAULT_COACHING,
        startingBankroll: STARTING_BANKROLL,
      };
      // A rebuy shows the starting bankroll too, should the line that gave it be lost.
      const start = entry.type === 'rebuy' ? bankroll : startGivenBy(entry);
      const startingBankroll = start ?? known.startingBankroll;
      if (entry.type === 'removed') this.#players.delete(id);
      else this.#players.set(id, { ...known, id, name, bankroll, startingBankroll });
    }
    if (!isCashRound) return;
    for (const { playerId, role } of entry.setup.seats) {
      const player = playerId && this.#players.get(playerId);
      if (player) giveRole(player, entry.setup.game, role);
    }
  }

  #followNight(entry: Entry): void {
    const [follows, playerId] = [followNight(this.#profile, entry), ownerOf(entry)];
    if (playerId === null) return;
    if (!follows) dropNight(this.#profile, playerId);
    if (follows || entry.type === 'nightEnd') this.brokenNights.delete(playerId);
    else this.brokenNights.add(playerId);
  }

  finish(): Profile {
    const profile = this.#profile;
    profile.players = withDistinctNames([...this.#players.values()]);
    const entrants = profile.tournament?.contest.entrants ?? [];
    if (entrants.some(({ playerId }) => playerId && !this.#players.has(playerId))) {
      profile.tournament = null;
    }
    refreshNames(profile);
    return profile;
  }
}

const ENDS_OR_BEGINS: Entry['type'][] = ['tournament', 'entry', 'standings', 'prize', 'refund'];

/** If the line that renamed or removed a player is lost, two can come back with one name. */
function withDistinctNames(players: StoredPlayer[]): StoredPlayer[] {
  const keys = new Set<string>();
  return players.map((player) => {
    let { name } = player;
    for (let copy = 2; keys.has(nameKey(name)); copy++) {
      const suffix = ` ${copy}`;
      name =
        charactersOf(player.name)
          .slice(0, LONGEST_NAME - suffix.length)
          .join('') + suffix;
    }
    keys.add(nameKey(name));
    return { ...player, name };
  });
}

function refundOf(
  { players }: Profile,
  { id, event, contest }: StoredTournament,
): Extract<NewEntry, { type: 'refund' }> | undefined {
  const player = players.find((each) => each.id === contest.entrants[0]?.playerId);
  if (!event?.entry || !player) return undefined;
  const money = { net: event.entry, bankroll: addMoney(player.bankroll, event.entry) };
  const { id: playerId, name } = player;
  return { type: 'refund', tournament: id, event: event.id, playerId, name, ...money };
}

/** The damaged file itself, if all of it could be made out and the history has nothing against it. */
function wholeProfile(remains: Json, rebuilt: Profile, hasGap: boolean): Profile | null {
  const decoded = decodeProfile(remains);
  if (!('profile' in decoded)) return null;
  const { profile } = decoded;
  const ahead = profile.history.lines - rebuilt.history.lines;
  const accountsOf = ({ players }: Profile): unknown =>
    players.map(({ id, name, bankroll }) => [id, name, bankroll]);
  const agrees = hasGap || isDeepStrictEqual(accountsOf(profile), accountsOf(rebuilt));
  return ahead > 0 || (ahead === 0 && agrees) ? profile : null;
}

/** Takes each part of the damaged file that is sound by itself, and fits the rest. */
function withRemains(rebuilt: Profile, remains: Json): Profile {
  const fieldsOf = (value: unknown): Json => (isJson(value) ? value : {});
  const saved = Array.isArray(remains['players']) ? remains['players'].map(fieldsOf) : [];
  for (const player of rebuilt.players) {
    const old = saved.find(({ id, name }) => id === player.id || name === player.name) ?? {};
    player.badge = schema.badge.safeParse(old['badge']).data;
    player.roles = roles.safeParse(old['roles']).data ?? player.roles;
    player.lessons = soundEntries(count, old['lessons']);
    player.scores = soundEntries(schema.score, old['scores']);
    player.coach = schema.coachMode.catch(player.coach).parse(old['coach']);
    if (old['keepsTips'] === true) player.keepsTips = true;
    player.standard = schema.standard.catch(player.standard).parse(old['standard']);
    player.counting = schema.counting.safeParse(old['counting']).data;
    player.betPlan = betPlan.safeParse(old['betPlan']).data;
    const look = schema.look.safeParse(fieldsOf(fieldsOf(remains['honours'])[player.id])['look']);
    if (look.data)
      rebuilt.honours[player.id] = { ...honoursOf(rebuilt, player.id), look: look.data };
  }
  let profile = rebuilt;
  const take = (part: (json: Json) => Json): void => {
    const json = encodeProfile(profile);
    const decoded = decodeProfile({ ...json, ...part(json) });
    if ('profile' in decoded) profile = decoded.profile;
  };
  const takeField = (name: string): void => take(() => ({ [name]: remains[name] }));
  ['settings', 'people', 'usualTournament'].forEach(takeField);
  // Play that the history has moved on from must not come back.
  if (fieldsOf(remains['history'])['lines'] !== rebuilt.history.lines) return profile;
  for (const game of GAMES) {
    const table = fieldsOf(remains['tables'])[game];
    take(({ tables }) => ({ tables: { ...fieldsOf(tables), [game]: table } }));
  }
  takeField('currentGame');
  if (remains['tournament']) takeField('tournament');
  if ('atNight' in remains) takeField('atNight');
  takeField('openRound');
  return profile;
}
