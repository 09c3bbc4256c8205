/** Each command changes a draft of the profile, and gives what the history should record. */
import { randomUUID } from 'node:crypto';
import { canRebuy, MIN_BET, STARTING_BANKROLL } from '#engine/money.ts';
import { withBadges, type Badge } from '#shared/badges.ts';
import { DEFAULT_COACHING } from '#shared/coaching.ts';
import { MOST_PLAYERS } from '#shared/limits.ts';
import { formatDollars } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import type { People } from '#shared/room.ts';
import { parseName } from '../names.ts';
import type { NewEntry, Posting } from '../saves/entries.ts';
import type { Profile, StoredPlayer } from '../saves/profile.ts';
import { findPlayer } from '../saves/seats.ts';
import { hasEntered, refreshNames } from '../saves/tournaments.ts';
import { concedeMatches } from './matches.ts';
import { unseat, yieldName } from '../table/seating.ts';

export function addPlayer(draft: Profile, text: string): NewEntry {
  if (draft.players.length >= MOST_PLAYERS) {
    throw new Refusal(`A profile holds at most ${MOST_PLAYERS} players. Remove one first.`);
  }
  const name = parseName(text, namesOf(draft.players));
  const player = { id: randomUUID(), name, bankroll: STARTING_BANKROLL, ...DEFAULT_COACHING };
  draft.players.push(player);
  yieldName(draft, name);
  return { type: 'added', ...about(player) };
}

export function renamePlayer(draft: Profile, playerId: string, text: string): NewEntry {
  const player = findPlayer(draft, playerId);
  player.name = parseName(text, namesOf(draft.players.filter((other) => other !== player)));
  yieldName(draft, player.name);
  for (const round of [draft.openRound, ...Object.values(draft.tables).map((t) => t.lastRound)]) {
    const seat = round?.setup.seats.find((seat) => seat.playerId === playerId);
    if (seat) seat.name = player.name;
  }
  refreshNames(draft);
  return { type: 'renamed', ...about(player) };
}

export function changeBadge(draft: Profile, playerId: string, badge: Badge): void {
  // The others keep the badges that they were given, whichever this one takes or gives up.
  draft.players = withBadges(draft.players);
  findPlayer(draft, playerId).badge = badge;
}

/** Whoever has been removed in the meantime is left out. */
export function choosePeople(draft: Profile, changes: Partial<People>): void {
  const ids = new Set<string | null>(draft.players.map(({ id }) => id));
  const known = (list: string[]): string[] => [...new Set(list)].filter((id) => ids.has(id));
  const { party, satWith, climber, reviewed } = { ...draft.people, ...changes };
  const ticked = party && known(party);
  draft.people = {
    party: party?.length && !ticked?.length ? null : ticked,
    satWith: Object.fromEntries(Object.entries(satWith).map(([game, list]) => [game, known(list)])),
    climber: ids.has(climber) ? climber : null,
    reviewed: ids.has(reviewed) ? reviewed : null,
  };
}

type Named = Pick<StoredPlayer, 'id' | 'name'>;

export function whyNotRemove(profile: Profile, player: Named): string | null {
  if (hasEntered(profile, player.id) && !profile.tournament?.isClosed)
    return `${player.name} cannot be removed until the tournament is over.`;
  return whyNotNow(profile, player, 'be removed');
}

export function removePlayer(draft: Profile, playerId: string): NewEntry {
  const player = findPlayer(draft, playerId);
  const obstacle = whyNotRemove(draft, player);
  if (obstacle) throw new Refusal(obstacle);
  draft.players = withBadges(draft.players).filter(({ id }) => id !== playerId);
  unseat(draft, playerId);
  return { type: 'removed', ...about(player) };
}

export function rebuy(draft: Profile, playerId: string): NewEntry {
  const player = findPlayer(draft, playerId);
  const obstacle = whyNotNow(draft, player, 'rebuy');
  if (obstacle) throw new Refusal(obstacle);
  if (!canRebuy(player.bankroll)) {
    throw new Refusal(`Only a player with less than ${formatDollars(MIN_BET)} can rebuy.`);
  }
  const net = STARTING_BANKROLL - player.bankroll;
  player.bankroll = STARTING_BANKROLL;
  concedeMatches(draft, playerId);
  return { type: 'rebuy', ...about(player), net };
}

export function isPlaying({ openRound }: Profile, playerId: string): boolean {
  return openRound?.setup.seats.some((seat) => seat.playerId === playerId) ?? false;
}

function whyNotNow(profile: Profile, { id, name }: Named, action: string): string | null {
  return isPlaying(profile, id) ? `${name} cannot ${action} until the round is over.` : null;
}

function namesOf(players: StoredPlayer[]): string[] {
  return players.map(({ name }) => name);
}

function about({ id, name, bankroll }: StoredPlayer): Omit<Posting, 'net' | 'result'> {
  return { playerId: id, name, bankroll };
}
