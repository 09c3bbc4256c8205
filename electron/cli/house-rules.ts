import { GAME_NAMES, type LeadRule, type Mode, type TieRule } from '#shared/games.ts';

export type HouseRules =
  { game: 'goldduke'; ties: TieRule } | { game: 'twenty-one'; mode: Mode; lead: LeadRule };

const MODE_NAMES: Record<Mode, string> = { regular: 'regular mode', hd: 'HD mode' };
const LEAD_NAMES: Record<LeadRule, string> = {
  alternate: 'the lead alternates',
  first: 'the first seat leads',
};

/** "GoldDuke, ties push" or "Twenty-One, HD mode, the lead alternates". */
export function describeRules(rules: HouseRules): string {
  const parts =
    rules.game === 'goldduke'
      ? [`ties ${rules.ties}`]
      : [MODE_NAMES[rules.mode], LEAD_NAMES[rules.lead]];
  return [GAME_NAMES[rules.game], ...parts].join(', ');
}
