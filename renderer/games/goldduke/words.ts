import type { TieRule } from '#shared/games/goldduke/types.ts';

export const TIE_NAMES: Record<TieRule, string> = { push: 'Ties push', lose: 'Ties lose' };
