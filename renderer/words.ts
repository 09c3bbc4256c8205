/** What the window calls the games' options. */
import type { Age, Mode } from '#shared/games.ts';
import { formatDollars, formatPoints } from '#shared/numbers.ts';
import type { Range } from '#shared/room.ts';

export const AGE_NAMES: Record<Age, string> = { youth: 'Youth', adult: 'Adult' };
export const MODE_NAMES: Record<Mode, string> = { regular: 'Regular', hd: 'HD' };

/** "$10 to $300". */
export function formatLimits({ lowest, highest }: Range): string {
  return `${formatDollars(lowest)} to ${formatDollars(highest)}`;
}

/** "1 to 15". */
export function formatSpan({ lowest, highest }: Range): string {
  return `${formatPoints(lowest)} to ${formatPoints(highest)}`;
}
