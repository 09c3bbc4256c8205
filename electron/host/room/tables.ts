import { MIN_BET, STARTING_BANKROLL } from '#engine/money.ts';
import { engineOf, RULEBOOK } from '#engine/registry.ts';
import type { Game } from '#shared/game.ts';
import { GAMES, wordingOf } from '#shared/games/registry.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Occupant, Seating } from '#shared/table.ts';
import { nameKey } from '../names.ts';
import { currentTable, type Profile, type StoredPlayer } from '../saves/profile.ts';
import { checkSeating, playerIdOf } from '../saves/seats.ts';

/** What a person's bet circle holds before they have chosen. */
const FIRST_BET = 25;

export function openTable(draft: Profile, wanted: Seating): void {
  refuseIfRoundOpen(draft);
  const seating = checkSeating(draft, wanted);
  const playerIds = seating.seats.map(playerIdOf);
  draft.tables[seating.game] = {
    seating,
    computerCash: playerIds.map((id) => (id === null ? STARTING_BANKROLL : null)),
    bets: playerIds.map((id) => (id === null ? MIN_BET : lastBetOf(draft, id))),
    carry: engineOf(seating.game).open(seating.rules),
    lastRound: null,
  };
  draft.currentGame = seating.game;
}

export function refuseIfRoundOpen({ openRound }: Profile): void {
  if (!openRound) return;
  const { game, seats } = openRound.setup;
  const names = seats.map(({ name }) => name).join(', ');
  throw new Refusal(`A round of ${wordingOf(game).name} is open (${names}). Finish it first.`);
}

function lastBetOf(profile: Profile, playerId: string): number {
  const table = currentTable(profile);
  const seat = table?.seating.seats.map(playerIdOf).indexOf(playerId) ?? -1;
  return table?.bets[seat] ?? FIRST_BET;
}

/** What choosing a game seats: its last table while that still works, or else the first player. */
export function usualSeatings(profile: Profile): Record<Game, Seating> | null {
  const [first] = profile.players;
  if (!first) return null;
  return Object.fromEntries(
    GAMES.map((game) => [game, lastSeating(profile, game) ?? firstSeating(game, first)]),
  ) as Record<Game, Seating>;
}

/** A player may have taken a computer's name since. */
function lastSeating(profile: Profile, game: Game): Seating | undefined {
  const table = profile.tables[game];
  try {
    return table && checkSeating(profile, table.seating);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function firstSeating(game: Game, player: StoredPlayer): Seating {
  const { headToHead, defaults, roles, computers } = RULEBOOK.games[game];
  const name = nameKey(player.name) === nameKey('The Baron') ? 'The Countess' : 'The Baron';
  const seats: Occupant[] = [{ playerId: player.id, role: roles[0] }];
  if (headToHead) seats.push({ computer: computers[0], name, role: roles[0] });
  return { game, rules: defaults, seats };
}
