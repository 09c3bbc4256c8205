import { Refusal } from '#shared/refusal.ts';
import type { RoomView } from '#shared/room.ts';
import type { Seating } from '#shared/table.ts';
import { checkSeating } from './commands/tables.ts';
import { nameKey } from './names.ts';
import type { Profile } from './saves/profile.ts';

/** What choosing a game seats: its last table while that still works, or else the first player. */
export function usualSeatings(profile: Profile): RoomView['usualSeatings'] {
  const [first] = profile.players;
  if (!first) return null;
  const person = { playerId: first.id };
  const rival = nameKey(first.name) === nameKey('The Baron') ? 'The Countess' : 'The Baron';
  return {
    goldduke: ifStillSound(profile, profile.lastSeatings.goldduke) ?? {
      game: 'goldduke',
      ties: 'push',
      seats: [person],
    },
    'twenty-one': ifStillSound(profile, profile.lastSeatings['twenty-one']) ?? {
      game: 'twenty-one',
      mode: 'regular',
      lead: 'alternate',
      seats: [
        { ...person, age: 'adult' },
        { computer: 'casual', name: rival, age: 'adult' },
      ],
    },
  };
}

/** A player may have been removed since, or have taken a computer's name. */
function ifStillSound(profile: Profile, seating: Seating | undefined): Seating | undefined {
  try {
    return seating && checkSeating(profile, seating);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
