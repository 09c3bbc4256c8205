import { formatPoints } from '#shared/games/twenty-one/points.ts';
import type { Age, DuelStep, Mode } from '#shared/games/twenty-one/types.ts';
import type { Range } from '#shared/numbers.ts';

export const AGE_NAMES: Record<Age, string> = { youth: 'Youth', adult: 'Adult' };
export const MODE_NAMES: Record<Mode, string> = { regular: 'Regular', hd: 'HD' };

/** "1 to 15". */
export function formatSpan({ lowest, highest }: Range): string {
  return `${formatPoints(lowest)} to ${formatPoints(highest)}`;
}

export const STEP_NAMES: Record<DuelStep, string> = {
  opening: 'Opening',
  dependent: 'Dependent card',
  attack: 'Attack card',
};
