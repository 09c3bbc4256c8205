/** The Duke's ladder, as it stands for one person. */
import type { LadderEvent, Rival } from '#engine/tournament/ladder.ts';
import { CLIMBS, EVENTS, eventsBefore, FINAL } from '#engine/tournament/registry.ts';
import { GAMES } from '#shared/games/registry.ts';
import type { EventView, LadderView, Look, Opponent } from '#shared/ladder.ts';
import { formatDollars } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Profile, StoredPlayer } from '../saves/profile.ts';
import { findPlayer } from '../saves/seats.ts';
import { honoursOf, isUnlocked } from '../saves/tournaments.ts';
import { unfinishedPlay } from './waiting.ts';

export function viewLadder(profile: Profile, playerId: string): LadderView {
  const player = findPlayer(profile, playerId);
  const honours = honoursOf(profile, playerId);
  const view = (event: LadderEvent): EventView => {
    const { rivals, ...terms } = event;
    const unwon = isUnlocked(honours, event.id) ? 'open' : 'locked';
    const status = honours.won.includes(event.id) ? 'won' : unwon;
    const obstacle = obstacleTo(profile, player, event);
    return { ...terms, opponents: rivals.map(viewOpponent), status, obstacle };
  };
  const climbs = GAMES.map((game) => ({ game, events: CLIMBS[game].map(view) }));
  return { climbs, final: view(FINAL) };
}

export function viewOpponent({ name, portrait, plays, betting }: Rival): Opponent {
  return { name, portrait, plays, bets: betting?.says ?? null };
}

export function obstacleTo(
  profile: Profile,
  player: StoredPlayer,
  event: LadderEvent,
): string | null {
  const honours = honoursOf(profile, player.id);
  if (!isUnlocked(honours, event.id)) {
    const unwon = eventsBefore(event).filter(({ id }) => !honours.won.includes(id));
    return `Win ${new Intl.ListFormat('en-GB').format(unwon.map(({ name }) => name))} first.`;
  }
  if (event.entry > 0 && player.bankroll < event.entry) {
    const [entry, bankroll] = [formatDollars(event.entry), formatDollars(player.bankroll)];
    return `The entry is ${entry}, and ${player.name} has ${bankroll}.`;
  }
  return unfinishedPlay(profile);
}

export function chooseLook(draft: Profile, playerId: string, look: Look): undefined {
  findPlayer(draft, playerId);
  const honours = honoursOf(draft, playerId);
  const unwon = EVENTS.find(
    ({ id, unlock }) => look[unlock.kind] === unlock.id && !honours.won.includes(id),
  );
  if (unwon) throw new Refusal(`Win ${unwon.name} to unlock that.`);
  draft.honours[playerId] = { ...honours, look };
}
