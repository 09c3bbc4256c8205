/** A tournament while it is being set up. */
import type { Game } from '#shared/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import { freeName, nameKey } from '#shared/names.ts';
import type { RoomView } from '#shared/room.ts';
import type { Format } from '#shared/round.ts';
import { seatFor } from '#shared/seating.ts';
import { ENTRANTS, FORMATS, type TournamentPlan } from '#shared/tournament.ts';
import { draftOf } from '#renderer/lobby/draft.ts';
import { DUKE } from '#renderer/people/figures.ts';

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

/** He plays only for chips, and not against a namesake. */
export function mayInviteDuke({ rulebook, players }: RoomView, plan: TournamentPlan): boolean {
  const names = [...plan.seats, ...players].map((each) => 'name' in each && nameKey(each.name));
  const isHere = plan.seats.some(({ playsToWin }) => playsToWin) || names.includes(nameKey(DUKE));
  return rulebook.games[plan.game].tournament === 'chips' && !isHere;
}

export function inviteDuke({ rulebook }: RoomView, { game, seats }: TournamentPlan): void {
  const { computers, roles } = rulebook.games[game];
  const computer = computers.at(-1) ?? computers[0];
  seats.push({ computer, name: DUKE, role: roles[0], playsToWin: true });
}

/** What one format has no place for, kept until the form comes back to it. */
export interface SetAside {
  lengths: Partial<Record<Format, number>>;
  /** The name of the computer that has the Duke's seat. */
  standIn?: string;
}

/** The same entrants at another game, where each computer is as far from the strongest as it was. */
export function withGame(
  view: RoomView,
  plan: TournamentPlan,
  game: Game,
  aside: SetAside,
): TournamentPlan {
  const [from, to] = [view.rulebook.games[plan.game], view.rulebook.games[game]];
  const next = emptyPlan(view, game);
  const isDukeBack = mayInviteDuke(view, { ...plan, game });
  for (const seat of plan.seats) {
    if ('playerId' in seat) next.seats.push(seatFor(seat.playerId, game, view));
    else if (
      seat.playsToWin ? to.tournament === 'chips' : isDukeBack && seat.name === aside.standIn
    ) {
      inviteDuke(view, next);
    } else {
      const rank =
        from.computers.findIndex((kind) => kind === seat.computer) - from.computers.length;
      const name = seat.playsToWin ? freeName([...plan.seats, ...view.players]) : seat.name;
      if (seat.playsToWin) aside.standIn = name;
      next.seats.push({
        computer: to.computers.at(rank) ?? to.computers[0],
        name,
        role: to.roles[0],
      });
    }
  }
  if (to.tournament === 'chips') aside.standIn = undefined;
  aside.lengths[from.tournament] = plan.length;
  return { ...next, length: aside.lengths[to.tournament] ?? next.length };
}
