/** A table's set-up while it is being changed, in one shape for both games. */
import type { Age, Computer, Game, LeadRule, Mode, TieRule } from '#shared/games.ts';
import type { PlayerView } from '#shared/room.ts';
import type { DuelSeating, GoldDukeSeating, Occupant, Seating } from '#shared/table.ts';

export interface DraftSeat {
  occupant: Occupant;
  /** GoldDuke ignores it. */
  age: Age;
}

export interface Draft {
  game: Game;
  seats: DraftSeat[];
  ties: TieRule;
  mode: Mode;
  lead: LeadRule;
}

const COMPUTER_NAMES = ['Baron', 'Contessa', 'Marquis', 'Duchess', 'Viscount', 'Regent', 'Earl'];

export function draftOf(seating: Seating): Draft {
  const seats = seating.seats.map((seat): DraftSeat => {
    const { age, ...occupant } = { age: 'adult' as Age, ...seat };
    return { occupant, age };
  });
  return { ties: 'push', mode: 'regular', lead: 'alternate', ...seating, seats };
}

/** A plain object, fit for the bridge. */
export function seatingOf({ game, seats, ties, mode, lead }: Draft): Seating {
  return game === 'goldduke'
    ? ({ game, ties, seats: seats.map(({ occupant }) => ({ ...occupant })) } as GoldDukeSeating)
    : ({
        game,
        mode,
        lead,
        seats: seats.map(({ occupant, age }) => ({ ...occupant, age })),
      } as DuelSeating);
}

/** A computer under a name that nobody in the room has. */
export function newComputer(computer: Computer, draft: Draft, players: PlayerView[]): Occupant {
  const seated = draft.seats.flatMap(({ occupant }) => ('name' in occupant ? [occupant] : []));
  const taken = new Set([...seated, ...players].map(({ name }) => name.toLowerCase()));
  for (let turn = 1; ; turn++) {
    const names = COMPUTER_NAMES.map((name) => (turn === 1 ? name : `${name} ${turn}`));
    const name = names.find((each) => !taken.has(each.toLowerCase()));
    if (name) return { computer, name };
  }
}

export function isSeated({ seats }: Draft, playerId: string): boolean {
  return seats.some(({ occupant }) => 'playerId' in occupant && occupant.playerId === playerId);
}

/** A new seat goes to the first player who is standing, or else to a computer. */
export function nextOccupant(draft: Draft, players: PlayerView[]): Occupant {
  const standing = players.find(({ id }) => !isSeated(draft, id));
  return standing ? { playerId: standing.id } : newComputer('chart', draft, players);
}
