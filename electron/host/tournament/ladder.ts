/** The Duke's ladder, as it stands for one person. */
import {
  engineOf,
  eventOf,
  EVENTS,
  eventsBefore,
  FINAL,
  RULEBOOK,
} from '#engine/games/registry.ts';
import { termsOf } from '#engine/tournament/contest.ts';
import type { LadderEvent, Rival } from '#engine/tournament/ladder.ts';
import { GAMES } from '#shared/games/registry.ts';
import type { EventView, LadderView, RivalView } from '#shared/ladder.ts';
import { addMoney } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import { roleOf } from '#shared/seating.ts';
import type { Message } from '#shared/words/message.ts';
import { msg } from '#shared/words/say.ts';
import type { Commands } from '../command.ts';
import type { Profile, StoredPlayer } from '../saves/profile.ts';
import { findPlayer } from '../saves/seats.ts';
import { honoursOf, isUnlocked, nameEntrants } from '../saves/tournaments.ts';
import { unfinishedPlay } from '../table/table.ts';
import { rivalIn } from './bets.ts';

export const ladderCommands = {
  enterEvent(draft, { playerId, event: id }) {
    const [player, event] = [findPlayer(draft, playerId), eventOf(id)];
    const obstacle = obstacleTo(draft, player, event);
    if (obstacle) throw new Refusal(obstacle);
    const terms = termsOf(engineOf(event.game), eventFor(draft, playerId, event), player);
    nameEntrants(draft, terms.entrants);
    player.bankroll = addMoney(player.bankroll, -event.entry);
    const { name, bankroll } = player;
    const money = { net: 0 - event.entry, bankroll, prize: event.prize };
    return { type: 'entry', event: id, playerId, name, ...money, terms };
  },

  chooseLook(draft, { playerId, look }) {
    findPlayer(draft, playerId);
    const honours = honoursOf(draft, playerId);
    const unwon = EVENTS.find(
      ({ id, unlock }) => look[unlock.kind] === unlock.id && !honours.won.includes(id),
    );
    if (unwon) throw new Refusal(msg('ladder.winToUnlock', { event: unwon.name }));
    draft.honours[playerId] = { ...honours, look };
  },
} satisfies Partial<Commands>;

export function viewLadder(profile: Profile, playerId: string): LadderView {
  const player = findPlayer(profile, playerId);
  const honours = honoursOf(profile, playerId);
  const view = (event: LadderEvent): EventView => {
    const offered = eventFor(profile, playerId, event);
    const { rivals, formerRivals: _, ...terms } = asBegun(profile, playerId, offered);
    const unwon = isUnlocked(honours, event.id) ? 'open' : 'locked';
    const status = honours.won.includes(event.id) ? 'won' : unwon;
    const obstacle = obstacleTo(profile, player, event);
    return { ...terms, rivals: rivals.map(viewRival), status, obstacle };
  };
  const climbs = GAMES.map((game) => ({ game, events: engineOf(game).climb.map(view) }));
  return { climbs, final: view(FINAL) };
}

/** A person enters in their own role, unless the event gives everyone other than the usual one. */
function eventFor({ players }: Profile, playerId: string, event: LadderEvent): LadderEvent {
  if (event.role !== RULEBOOK.games[event.game].roles[0]) return event;
  return { ...event, role: roleOf(playerId, event.game, { players, rulebook: RULEBOOK }) };
}

/** One that the person is in the middle of is shown with the terms that it began with. */
function asBegun({ tournament }: Profile, playerId: string, event: LadderEvent): LadderEvent {
  if (tournament?.event?.id !== event.id || tournament.isClosed) return event;
  const { entrants, length } = tournament.contest;
  if (entrants[0]?.playerId !== playerId) return event;
  const rivals = entrants.flatMap((_, entrant) => rivalIn(tournament, entrant) ?? []);
  return { ...event, length, rivals, entry: tournament.event.entry, prize: tournament.event.prize };
}

export function viewRival({ name, portrait, plays, betting, playsToWin }: Rival): RivalView {
  const bets = playsToWin ? msg('winning.duke.bets') : (betting?.says ?? null);
  return { name, portrait, plays, bets };
}

function obstacleTo(profile: Profile, player: StoredPlayer, event: LadderEvent): Message | null {
  const honours = honoursOf(profile, player.id);
  if (!isUnlocked(honours, event.id)) {
    const unwon = eventsBefore(event).filter(({ id }) => !honours.won.includes(id));
    return msg('ladder.winFirst', { events: unwon.map(({ name }) => name) });
  }
  const { name, bankroll } = player;
  if (event.entry > 0 && bankroll < event.entry) {
    return msg('ladder.entryTooDear', { entry: event.entry, name, bankroll });
  }
  return unfinishedPlay(profile);
}
