/** The words that both games are described in. */

export const GAMES = ['goldduke', 'twenty-one'] as const;
export type Game = (typeof GAMES)[number];
export const GAME_NAMES: Record<Game, string> = {
  goldduke: 'GoldDuke',
  'twenty-one': 'Twenty-One',
};

export const TIE_RULES = ['push', 'lose'] as const;
export type TieRule = (typeof TIE_RULES)[number];

export const MODES = ['regular', 'hd'] as const;
export type Mode = (typeof MODES)[number];

export const LEAD_RULES = ['alternate', 'first'] as const;
export type LeadRule = (typeof LEAD_RULES)[number];

export const AGES = ['youth', 'adult'] as const;
export type Age = (typeof AGES)[number];

export const OUTCOMES = ['win', 'push', 'lose'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const GOLDDUKE_COMPUTERS = ['dealer', 'chart', 'perfect'] as const;
export type GoldDukeComputer = (typeof GOLDDUKE_COMPUTERS)[number];

export const DUEL_COMPUTERS = ['casual', 'perfect'] as const;
export type DuelComputer = (typeof DUEL_COMPUTERS)[number];

export type Computer = GoldDukeComputer | DuelComputer;

export const DUEL_STEPS = ['opening', 'dependent', 'attack'] as const;
export type DuelStep = (typeof DUEL_STEPS)[number];

export type DuelCardKind = 'dependent' | 'attack';

export type DuelSeatIndex = 0 | 1;
export type Pair<Item> = [Item, Item];
