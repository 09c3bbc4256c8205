/** A tournament while it is being set up. */
import type { Game } from '#shared/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import { freeName } from '#shared/names.ts';
import type { RoomView } from '#shared/room.ts';
import { playerIdOf } from '#shared/seating.ts';
import type { Seat } from '#shared/table.ts';
import { FORMATS, type TournamentPlan } from '#shared/tournament.ts';
import { draftOf } from '#renderer/lobby/draft.ts';

/** The last tournament again or, for the first, the people who are ticked in the lobby. */
export function firstPlan(view: RoomView, party: string[]): TournamentPlan {
  const usual = view.usualTournament;
  if (usual) return { ...draftOf(usual), length: usual.length };
  const plan = emptyPlan(view, view.table?.game ?? GAMES[0]);
  plan.seats = party.map((playerId) => personIn(view, plan.game, playerId));
  const company = party.length > 1 ? 0 : FORMATS[view.rulebook.games[plan.game].tournament].company;
  for (let added = 0; added < company; added++) addComputer(view, plan);
  return plan;
}

function emptyPlan({ rulebook, usualSeatings }: RoomView, game: Game): TournamentPlan {
  const { lengths } = FORMATS[rulebook.games[game].tournament];
  const rules = { ...(usualSeatings?.[game].rules ?? rulebook.games[game].defaults) };
  return { game, rules, seats: [], length: lengths.at(-2) as number };
}

/** In the role that they last had at the game's table. */
export function personIn(view: RoomView, game: Game, playerId: string): Seat {
  const usual = view.usualSeatings?.[game].seats.find((seat) => playerIdOf(seat) === playerId);
  return { playerId, role: usual?.role ?? view.rulebook.games[game].roles[0] };
}

/** One that can be beaten: the second strongest. */
export function addComputer(
  { rulebook, players }: RoomView,
  { game, seats }: TournamentPlan,
): void {
  const { computers, roles } = rulebook.games[game];
  const name = freeName([...seats, ...players]);
  seats.push({ computer: computers.at(-2) ?? computers[0], name, role: roles[0] });
}

/** The same entrants at another game, where each computer is as far from the strongest as it was. */
export function withGame(view: RoomView, plan: TournamentPlan, game: Game): TournamentPlan {
  const [from, to] = [view.rulebook.games[plan.game], view.rulebook.games[game]];
  const seats = plan.seats.map((seat): Seat => {
    if ('playerId' in seat) return personIn(view, game, seat.playerId);
    const rank = from.computers.findIndex((kind) => kind === seat.computer) - from.computers.length;
    return { ...seat, computer: to.computers.at(rank) ?? to.computers[0], role: to.roles[0] };
  });
  const fresh = emptyPlan(view, game);
  return {
    ...fresh,
    seats,
    length: from.tournament === to.tournament ? plan.length : fresh.length,
  };
}
