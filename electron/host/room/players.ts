/** The people of the room, and what they choose. */
import { randomUUID } from 'node:crypto';
import { checkBankroll, MIN_BET, STARTING_BANKROLL } from '#engine/money.ts';
import { withBadges } from '#shared/badges.ts';
import { DEFAULT_COACHING } from '#shared/coaching.ts';
import { MOST_PLAYERS } from '#shared/limits.ts';
import { addMoney } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Message } from '#shared/words/message.ts';
import { msg } from '#shared/words/say.ts';
import type { Commands } from '../command.ts';
import { parseName } from '../names.ts';
import { withNames, type StoredRound } from '../replay.ts';
import type { Posting } from '../saves/entries.ts';
import { nightsOf } from '../saves/nights.ts';
import type { Profile, StoredPlayer } from '../saves/profile.ts';
import { findPlayer } from '../saves/seats.ts';
import { hasEntered, refreshNames } from '../saves/tournaments.ts';
import { concedeMatches } from '../table/cash.ts';
import { unseat, yieldName } from '../table/seating.ts';
import { isPlaying, mayRebuy, minimumFor } from '../table/table.ts';

export const playerCommands = {
  addPlayer(draft, input) {
    if (draft.players.length >= MOST_PLAYERS) {
      throw new Refusal(msg('players.tooMany', { most: MOST_PLAYERS }));
    }
    const name = parseName(input.name, namesOf(draft.players));
    const startingBankroll = checkBankroll(input.bankroll ?? STARTING_BANKROLL);
    const money = { bankroll: startingBankroll, startingBankroll };
    const player = { id: randomUUID(), name, ...money, ...DEFAULT_COACHING };
    draft.players.push(player);
    yieldName(draft, name);
    return { type: 'added', ...about(player), startingBankroll };
  },

  renamePlayer(draft, { playerId, name }) {
    const player = findPlayer(draft, playerId);
    player.name = parseName(name, namesOf(draft.players.filter((other) => other !== player)));
    yieldName(draft, player.name);
    const renamed = (round: StoredRound | null): StoredRound | null =>
      withNames(round, (seat) => (seat.playerId === playerId ? player.name : undefined));
    draft.openRound = renamed(draft.openRound);
    for (const table of Object.values(draft.tables)) table.lastRound = renamed(table.lastRound);
    const night = nightsOf(draft, playerId).last;
    if (night) night.lastRound = renamed(night.lastRound);
    refreshNames(draft);
    return { type: 'renamed', ...about(player) };
  },

  removePlayer(draft, { playerId }) {
    const player = findPlayer(draft, playerId);
    const obstacle = whyNotRemove(draft, player);
    if (obstacle) throw new Refusal(obstacle);
    draft.players = withBadges(draft.players).filter(({ id }) => id !== playerId);
    unseat(draft, playerId);
    return { type: 'removed', ...about(player) };
  },

  rebuy(draft, { playerId }) {
    const player = findPlayer(draft, playerId);
    const { name, startingBankroll } = player;
    if (isPlaying(draft, playerId)) throw new Refusal(msg('players.noRebuyInRound', { name }));
    const minimum = minimumFor(draft, playerId);
    if (!mayRebuy(draft, player)) {
      const line = minimum > startingBankroll ? MIN_BET : Math.max(minimum, MIN_BET);
      throw new Refusal(msg('players.noRebuyYet', { least: Math.min(line, startingBankroll) }));
    }
    const net = returnToStart(draft, player);
    return { type: 'rebuy', ...about(player), net, minimum };
  },

  restart(draft, { playerId, bankroll }) {
    const player = findPlayer(draft, playerId);
    const { name } = player;
    if (isPlaying(draft, playerId)) throw new Refusal(msg('players.noRestartInRound', { name }));
    player.startingBankroll = checkBankroll(bankroll);
    const net = returnToStart(draft, player);
    return { type: 'restart', ...about(player), net };
  },

  changeBadge(draft, { playerId, badge }) {
    // The others keep the badges that they were given, whichever this one takes or gives up.
    draft.players = withBadges(draft.players);
    findPlayer(draft, playerId).badge = badge;
  },

  keepLesson(draft, { lesson }) {
    if (lesson) findPlayer(draft, lesson.playerId);
    draft.keptLesson = lesson;
  },

  changeCoaching(draft, { playerId, coach, standard, counting }) {
    const player = findPlayer(draft, playerId);
    Object.assign(player, given({ coach, standard, counting }));
    if (coach === 'tips') player.keepsTips = true;
    // A standard is something to be graded by.
    else if (standard) outgrowTips(player);
  },

  beginStudy(draft, { playerId }) {
    outgrowTips(findPlayer(draft, playerId));
  },

  /** Whoever has been removed in the meantime is left out. */
  choosePeople(draft, changes) {
    const ids = new Set(draft.players.map(({ id }) => id));
    const known = (list: string[]): string[] => [...new Set(list)].filter((id) => ids.has(id));
    const { party, satWith } = { ...draft.people, ...given(changes) };
    const ticked = party && known(party);
    draft.people = {
      party: party?.length && !ticked?.length ? null : ticked,
      satWith: Object.fromEntries(
        Object.entries(satWith).map(([game, list]) => [game, known(list)]),
      ),
    };
  },

  changeSettings(draft, changes) {
    Object.assign(draft.settings, given(changes));
  },

  dismissNotice(draft) {
    draft.notice = [];
  },
} satisfies Partial<Commands>;

export function whyNotRemove(profile: Profile, { id, name }: StoredPlayer): Message | null {
  if (hasEntered(profile, id) && !profile.tournament?.isClosed) {
    return msg('players.noRemovalInTournament', { name });
  }
  return isPlaying(profile, id) ? msg('players.noRemovalInRound', { name }) : null;
}

function outgrowTips(player: StoredPlayer): void {
  if (player.coach === 'tips' && !player.keepsTips) player.coach = 'quiet';
}

function given<Changes extends object>(changes: Changes): Partial<Changes> {
  const fields = Object.entries(changes).filter(([, value]) => value !== undefined);
  return Object.fromEntries(fields) as Partial<Changes>;
}

/** Gives what that adds to their bankroll. */
function returnToStart(draft: Profile, player: StoredPlayer): number {
  const net = addMoney(player.startingBankroll, -player.bankroll);
  player.bankroll = player.startingBankroll;
  concedeMatches(draft, player.id);
  return net;
}

function namesOf(players: StoredPlayer[]): string[] {
  return players.map(({ name }) => name);
}

function about({ id, name, bankroll }: StoredPlayer): Omit<Posting, 'net' | 'result'> {
  return { playerId: id, name, bankroll };
}
