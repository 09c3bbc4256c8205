/** A tournament while it is being set up. */
import type { Game } from '#shared/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import { freeName } from '#shared/names.ts';
import type { RoomView } from '#shared/room.ts';
import { seatFor } from '#shared/seating.ts';
import type { Seat } from '#shared/table.ts';
import { ENTRANTS, FORMATS, type TournamentPlan } from '#shared/tournament.ts';
import { draftOf } from '#renderer/lobby/draft.ts';

/** For the people who are ticked, with the last tournament's terms and as many of its computers as fit. */
export function firstPlan(view: RoomView, party: string[]): TournamentPlan {
  const usual = view.usualTournament;
  const plan = usual
    ? { ...draftOf(usual), length: usual.length }
    : emptyPlan(view, view.table?.game ?? GAMES[0]);
  const people = party.map((playerId) => seatFor(playerId, plan.game, view));
  const computers = plan.seats.filter((seat) => 'computer' in seat);
  plan.seats = [...people, ...computers].slice(0, ENTRANTS.highest);
  const { company } = FORMATS[view.rulebook.games[plan.game].tournament];
  if (plan.seats.length > 1) return plan;
  for (let added = 0; added < company; added++) addComputer(view, plan);
  return plan;
}

function emptyPlan({ rulebook, usualSeatings }: RoomView, game: Game): TournamentPlan {
  const { lengths } = FORMATS[rulebook.games[game].tournament];
  const rules = { ...(usualSeatings?.[game].rules ?? rulebook.games[game].defaults) };
  return { game, rules, seats: [], length: lengths.at(-2) as number };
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
    if ('playerId' in seat) return seatFor(seat.playerId, game, view);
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
