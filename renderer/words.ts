/** What the window calls the games' options. */
import type { Age, Mode } from '../shared/games.ts';

export const AGE_NAMES: Record<Age, string> = { youth: 'Youth', adult: 'Adult' };
export const MODE_NAMES: Record<Mode, string> = { regular: 'Regular', hd: 'HD' };
