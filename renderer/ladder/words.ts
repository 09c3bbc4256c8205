import { GAME_NAMES } from '#renderer/words.ts';
import type { EventView, Unlock } from '#shared/ladder.ts';
import type { Rulebook } from '#shared/room.ts';

export const STATUS_NAMES = { locked: 'Locked', open: 'Open', won: 'Won' };

/** "Moss felt". */
export function unlockName({ kind, id }: Unlock): string {
  return `${id.charAt(0).toUpperCase()}${id.slice(1)} ${kind === 'felt' ? 'felt' : 'card back'}`;
}

export function formatOf({ game, length, role }: EventView, { games }: Rulebook): string {
  const rule =
    games[game].tournament === 'meetings'
      ? `Everyone meets everyone, first to ${length} wins.`
      : `The most chips after ${length} rounds wins.`;
  return `${GAME_NAMES[game]}${role ? `, as ${role}` : ''}. ${rule} No hints.`;
}
